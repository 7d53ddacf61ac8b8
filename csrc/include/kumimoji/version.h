/* The one place that holds the version; both packages read it from here. */
#ifndef KUMIMOJI_VERSION_H
#define KUMIMOJI_VERSION_H

#define KM_VERSION "1.0.0"

#endif
