#include "play/descriptor.h"

km_code km_find_move(km_context *context, const km_descriptor *game, km_span name, int *kind) {
    for (*kind = 0; *kind < game->move_count; ++*kind)
        if (km_span_is(name, game->moves[*kind].name) && km_has_move(game, *kind)) return KM_OK;
    const char *names[KM_MAX_MOVE_KINDS + 1] = {NULL};
    for (int i = 0, count = 0; i < game->move_count; i++)
        if (km_has_move(game, i)) names[count++] = game->moves[i].name;
    return KM_FAIL(context, KM_BAD_CHOICE, "name must be %s, not %s", km_list_names(names).text,
                   km_quote(name).text);
}
