/* FROZEN: a saved game goes on to the same explosions in every release. */
#include "tsunagi/explosion.h"

const char *const km_explosions_names[] = {"on", "soft", "off", NULL};

typedef struct {
    int count;
    uint8_t pair[KM_MAX_PAIRS];
} blast_candidates;

/* By the 32-bit FNV-1a hash of "layout#strokes#word". There must be a candidate. */
static int choose_casualty(const km_blast_site *site, const blast_candidates *candidates,
                           const char *word) {
    char text[KM_LAYOUT_CODE_ROOM];
    km_writer out = {text, sizeof text, 0};
    km_tsunagi_encode(&out, site->board);
    km_write_char(&out, '#');
    km_write_integer(&out, site->strokes);
    km_write_char(&out, '#');
    km_write(&out, word);
    uint32_t hash = UINT32_C(0x811C9DC5);
    for (size_t i = 0; i < out.size; i++) hash = (hash ^ (uint8_t)text[i]) * UINT32_C(0x01000193);
    return candidates->pair[hash % (uint32_t)candidates->count];
}

static void blast_path_to(const km_blast_site *site, int pair, int size) {
    km_paths *paths = site->paths;
    for (int at = size; at < km_path_size(paths, pair); at++)
        site->blasted[(*site->blasted_count)++] = km_path_cells(paths, pair)[at];
    km_path_resize(site->board, paths, pair, size);
}

static void halve_path(const km_blast_site *site, int pair) {
    const uint16_t *path = km_path_cells(site->paths, pair);
    int size = km_path_size(site->paths, pair) / 2;
    while (size && (km_cell_is(site->board, path[size - 1], KM_CELL_BRIDGE) ||
                    km_cell_is(site->board, path[size - 1], KM_CELL_PORTAL)))
        size--;
    blast_path_to(site, pair, size > 1 ? size : 0);
}

static bool path_touches_any(const km_blast_site *site, int pair, const bool *is_marked) {
    const uint16_t *path = km_path_cells(site->paths, pair);
    for (int at = 0; at < km_path_size(site->paths, pair); at++)
        for (int heading = 0; heading < KM_HEADINGS; heading++) {
            int cell = km_neighbour(site->board, path[at], heading);
            if (cell != KM_NO_CELL && is_marked[cell] &&
                km_cells_touch(site->board, path[at], cell))
                return true;
        }
    return false;
}

static void blast_path_and_neighbour(const km_blast_site *site, int victim) {
    bool is_lost[KM_TSUNAGI_CELLS] = {false};
    blast_candidates beside = {0};
    blast_path_to(site, victim, 0);
    for (int i = 0; i < *site->blasted_count; i++) is_lost[site->blasted[i]] = true;
    for (int pair = 0; pair < site->board->pair_count; pair++)
        if (path_touches_any(site, pair, is_lost)) beside.pair[beside.count++] = (uint8_t)pair;
    if (beside.count) halve_path(site, choose_casualty(site, &beside, "beside"));
}

int km_explosion_period(const km_tsunagi *board, km_explosions explosions) {
    if (explosions == KM_EXPLOSIONS_OFF) return 0;
    return (board->boom ? board->boom : board->blast) * (explosions == KM_EXPLOSIONS_SOFT ? 2 : 1);
}

bool km_explode_if_due(const km_blast_site *site, km_explosions explosions) {
    bool is_soft = explosions == KM_EXPLOSIONS_SOFT;
    uint32_t period = (uint32_t)km_explosion_period(site->board, explosions);
    if (!period || site->strokes % period) return false;
    blast_candidates drawn = {0};
    for (int pair = 0; pair < site->board->pair_count; pair++)
        if (km_path_size(site->paths, pair)) drawn.pair[drawn.count++] = (uint8_t)pair;
    if (!drawn.count) return false;
    int victim = choose_casualty(site, &drawn, "target");
    if (site->board->blast && !is_soft)
        blast_path_and_neighbour(site, victim);
    else
        halve_path(site, victim);
    return true;
}
