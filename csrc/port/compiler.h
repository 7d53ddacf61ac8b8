/*
 * What differs between compilers. Outside port/ the core is ISO C11, and each extension used here
 * has a plain twin, which gives the same results. Define KM_PLAIN_C to build with the twins alone.
 */
#ifndef KM_PORT_COMPILER_H
#define KM_PORT_COMPILER_H

#include <float.h>
#include <stdbool.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(KM_PLAIN_C)
#define KM_GNU_C 1
#else
#define KM_GNU_C 0
#endif

#if defined(_MSC_VER) && !KM_GNU_C && !defined(KM_PLAIN_C)
#define KM_MICROSOFT_C 1
#include <intrin.h>
#pragma fp_contract(off)
#else
#define KM_MICROSOFT_C 0
#endif

/* Between these, a product and a sum are never fused, even in a build without our flags. */
#if defined(__clang__)
#define KM_BEGIN_UNFUSED _Pragma("STDC FP_CONTRACT OFF")
#define KM_END_UNFUSED
#elif defined(__GNUC__) && defined(__FP_FAST_FMA)
#define KM_BEGIN_UNFUSED _Pragma("GCC push_options") _Pragma("GCC optimize(\"fp-contract=off\")")
#define KM_END_UNFUSED _Pragma("GCC pop_options")
#else
#define KM_BEGIN_UNFUSED
#define KM_END_UNFUSED
#endif

/* The x87 keeps 80 bits between operations, which would change the dealer's scores and its bags. */
#if defined(FLT_EVAL_METHOD) && FLT_EVAL_METHOD == 2
#error "Kumimoji needs doubles of 64 bits: on 32-bit x86, compile with -msse2 -mfpmath=sse"
#endif

/*
 * KM_INLINE is for what a hot function calls, which would otherwise miss the second compilation of
 * cpu.h. KM_NOINLINE keeps a large frame out of its caller's. KM_UNROLL goes before a loop of a few
 * fixed turns.
 */
#if KM_GNU_C
#define KM_INLINE static inline __attribute__((always_inline))
#define KM_NOINLINE __attribute__((noinline))
#define KM_UNROLL _Pragma("GCC unroll 8")
#define KM_RARELY(condition) __builtin_expect(condition, 0)
#elif KM_MICROSOFT_C
#define KM_INLINE static __forceinline
#define KM_NOINLINE __declspec(noinline)
#define KM_UNROLL
#define KM_RARELY(condition) (condition)
#else
#define KM_INLINE static inline
#define KM_NOINLINE
#define KM_UNROLL
#define KM_RARELY(condition) (condition)
#endif

/* For a struct laid over storage of another type. Other compilers assume that any types may alias.
 */
#if defined(__GNUC__) || defined(__clang__)
#define KM_MAY_ALIAS __attribute__((may_alias))
#else
#define KM_MAY_ALIAS
#endif

/*
 * A function marked KM_UNLOAD_HOOK, and given once to KM_CALL_AT_UNLOAD, runs when its library is
 * unloaded or the process ends. ISO C has no such thing, so with other compilers it never runs.
 */
#if defined(__GNUC__)
#define KM_UNLOAD_HOOK __attribute__((destructor))
#define KM_CALL_AT_UNLOAD(hook) (void)(hook)
#elif defined(_MSC_VER)
#include <stdlib.h>
#define KM_UNLOAD_HOOK
#define KM_CALL_AT_UNLOAD(hook) (void)atexit(hook)
#else
#define KM_UNLOAD_HOOK
#define KM_CALL_AT_UNLOAD(hook) (void)(hook)
#endif

/* A host's entry point, which is all that its module shows. */
#if defined(_WIN32)
#define KM_ENTRY_POINT __declspec(dllexport)
#elif defined(__GNUC__)
#define KM_ENTRY_POINT __attribute__((visibility("default")))
#else
#define KM_ENTRY_POINT
#endif

#endif
