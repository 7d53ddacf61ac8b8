/* Grids, games and parties as pictures. Each mark has a shape of its own as well as a colour. */
#include "kumimoji/formats.h"

#include "base/svg.h"
#include "base/utf8.h"
#include "crossword/rules/grid.h"
#include "kumimoji/face.h"
#include "port/bits.h"

enum {
    PITCH = 40,
    TILE_SIDE = 38,
    MARGIN = 12,
    CAPTION_HEIGHT = 28,
    RACK_PADDING = 6,
    LEAST_COLUMNS = 8,
    WIDEST_PAGE = 1100
};

static void draw_tile_mark(km_writer *out, km_shown_mark mark, bool wild) {
    static const char *const looks[] = {
        "rx=\"6\" fill=\"#f3dfae\" stroke=\"#b89a5a\"",
        "rx=\"6\" fill=\"#f9d0c8\" stroke=\"#c0392b\" stroke-width=\"2\"",
        "rx=\"6\" fill=\"#dde6f0\" stroke=\"#4a6a8f\" stroke-width=\"2\" stroke-dasharray=\"5 3\""};
    km_svg_rect(out, (km_point){1, 1}, TILE_SIDE, TILE_SIDE, looks[mark]);
    if (wild)
        km_svg_circle(out, (km_point){PITCH / 2, PITCH / 2}, 15,
                      "fill=\"#ffffff\" stroke=\"#2e7d5b\" stroke-width=\"2\"");
    if (mark == KM_SHOWN_MISSPELT)
        km_svg_line(out, (km_point){9, 34}, (km_point){31, 34},
                    "stroke=\"#c0392b\" stroke-width=\"2\"");
}

/* A tile of several letters has them smaller, to fit. */
static int letter_size(const char *capital) {
    static const int sizes[KM_MAX_SPELLING + 1] = {0, 21, 18, 14, 11};
    return sizes[km_utf8_length(km_span_of(capital))];
}

/* `marks` are a verdict's, or 0. */
static void paint_tile(km_writer *out, const km_lexicon *lexicon, km_tile tile, km_point at,
                       int marks, km_shown_mark shown) {
    static const char *const classes[2][4] = {
        {"tile", "tile misspelt", "tile apart", "tile misspelt apart"},
        {"tile wild", "tile wild misspelt", "tile wild apart", "tile wild misspelt apart"}};
    km_face face = km_tile_face(lexicon, tile);
    bool wild = km_tile_is_wild(tile), cornered = face.corner[0] != '\0';
    int size = letter_size(face.capital) - 2 * wild, baseline = 20 + letter_size(face.capital) / 3;
    km_svg_open_group(out, classes[wild][marks], at);
    draw_tile_mark(out, shown, wild);
    km_svg_text(out, (km_point){PITCH / 2 - 2 * cornered, baseline + 4 * cornered}, size,
                wild ? "font-weight=\"bold\" fill=\"#2e7d5b\"" : "font-weight=\"bold\"",
                km_span_of(face.capital));
    if (cornered)
        km_svg_text(out, (km_point){37, 12}, 9, "text-anchor=\"end\" fill=\"#6b5b3a\"",
                    km_span_of(face.corner));
    km_svg_close_group(out);
}

static void draw_grid(km_writer *out, const km_grid *grid, km_point at, bool diagonals,
                      bool marked) {
    km_verdict verdict;
    if (marked) km_judge(grid, diagonals, &verdict);
    for (int cell = 0; cell < grid->count; cell++) {
        km_point corner = {at.x + KM_SPOTS(grid)[cell] % KM_STRIDE * PITCH,
                           at.y + KM_SPOTS(grid)[cell] / KM_STRIDE * PITCH};
        paint_tile(out, grid->lexicon, grid->tile[cell], corner, marked ? verdict.mark[cell] : 0,
                   marked ? km_mark_shown(&verdict, cell) : KM_SHOWN_SOUND);
    }
}

void km_grid_to_svg(km_writer *out, const km_grid *grid, bool diagonals, bool marked) {
    km_svg_open(out, km_max(grid->cols, 1) * PITCH + 2 * MARGIN,
                km_max(grid->rows, 1) * PITCH + 2 * MARGIN);
    draw_grid(out, grid, (km_point){MARGIN, MARGIN}, diagonals, marked);
    km_svg_close(out);
}

/* A panel is a caption, a table, and the hand on a rack below it, in rows as wide as the panel. */
static int panel_columns(const km_tiles *hand, const km_grid *grid) {
    return km_max(km_max(grid->cols, LEAST_COLUMNS), km_min(hand->count, 12));
}

static km_point panel_size(const km_tiles *hand, const km_grid *grid) {
    int columns = panel_columns(hand, grid),
        rack_rows = km_max((hand->count + columns - 1) / columns, 1);
    return (km_point){columns * PITCH + 2 * MARGIN, CAPTION_HEIGHT +
                                                        (grid->rows + rack_rows) * PITCH +
                                                        2 * RACK_PADDING + 3 * MARGIN};
}

static void draw_caption(km_writer *out, km_point at, km_locale locale, km_label label,
                         const char *name, km_span value) {
    char text[256];
    km_writer caption = {text, sizeof text, 0};
    km_write_filled(&caption, km_span_of(km_label_text(locale, label)),
                    &(km_placeholder){km_span_of(name), value}, 1);
    km_svg_text(out, (km_point){at.x + MARGIN, at.y + MARGIN + 14}, 15, "text-anchor=\"start\"",
                (km_span){text, caption.size});
}

static void draw_bag_caption(km_writer *out, const km_game *game, km_locale locale,
                             km_label label) {
    char digits[16];
    km_writer left = {digits, sizeof digits, 0};
    km_write_integer(&left, km_game_left(game));
    draw_caption(out, (km_point){0, 0}, locale, label, "count", (km_span){digits, left.size});
}

static void draw_holdings(km_writer *out, km_point at, const km_tiles *hand, const km_grid *grid,
                          bool diagonals) {
    int columns = panel_columns(hand, grid), table_top = at.y + MARGIN + CAPTION_HEIGHT;
    int rack_top = table_top + grid->rows * PITCH + MARGIN,
        rack_end = at.y + panel_size(hand, grid).y - MARGIN;
    draw_grid(out, grid, (km_point){at.x + MARGIN + (columns - grid->cols) * PITCH / 2, table_top},
              diagonals, true);
    km_svg_rect(out, (km_point){at.x + MARGIN - RACK_PADDING, rack_top},
                columns * PITCH + 2 * RACK_PADDING, rack_end - rack_top,
                "rx=\"8\" fill=\"#e4dccb\"");
    for (int i = 0; i < hand->count; i++)
        paint_tile(out, grid->lexicon, hand->tile[i],
                   (km_point){at.x + MARGIN + i % columns * PITCH,
                              rack_top + RACK_PADDING + i / columns * PITCH},
                   0, KM_SHOWN_SOUND);
}

void km_game_to_svg(km_writer *out, const km_game *game, km_locale locale) {
    km_point size = panel_size(&game->hand, &game->grid);
    km_svg_open(out, size.x, size.y);
    draw_bag_caption(out, game, locale, km_game_finished(game) ? KM_LABEL_FINISHED : KM_LABEL_LEFT);
    draw_holdings(out, (km_point){0, 0}, &game->hand, &game->grid, game->settings.diagonals);
    km_svg_close(out);
}

/* Sets the panels side by side, in as many rows as it takes. Gives the size of the page. */
static km_point place_panels(const km_party *party, km_point corners[KM_MAX_SEATS]) {
    km_point page = {0, 0}, next = {0, CAPTION_HEIGHT};
    km_player player;
    for (int seat = 0; seat < party->standing.seat_count; seat++) {
        km_party_player(party, seat, &player);
        km_point size = panel_size(&player.hand, &player.grid);
        if (next.x > 0 && next.x + size.x > WIDEST_PAGE) next = (km_point){0, page.y};
        corners[seat] = next;
        next.x += size.x + MARGIN;
        page = (km_point){km_max(page.x, next.x - MARGIN), km_max(page.y, next.y + size.y)};
    }
    return page;
}

void km_party_to_svg(km_writer *out, const km_party *party, km_locale locale) {
    km_point corners[KM_MAX_SEATS], page = place_panels(party, corners);
    km_player player;
    km_svg_open(out, page.x, page.y);
    draw_bag_caption(out, &party->game, locale,
                     party->standing.last_turns.count ? KM_LABEL_LAST_ROUND : KM_LABEL_LEFT);
    for (int seat = 0; seat < party->standing.seat_count; seat++) {
        km_seat shown = km_party_shown_seat(party, seat);
        km_party_player(party, seat, &player);
        draw_caption(out, corners[seat], locale, km_player_label(party, seat), "name",
                     (km_span){shown.name, shown.name_size});
        draw_holdings(out, corners[seat], &player.hand, &player.grid,
                      party->game.settings.diagonals);
    }
    km_svg_close(out);
}
