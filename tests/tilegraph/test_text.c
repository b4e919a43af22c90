#include "../support/test.h"

#include "../support/snapshots.h"

static gp_status read_text(const char *text, size_t size, gp_tilegraph **graph, gp_error *error)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    return gp_tilegraph_create_from_text(&def, text, size, graph, error);
}

/* `walls` has a '1' for each wall and a '0' for each open tile. */
static void expect_map(const char *text, int32_t width, const char *walls)
{
    gp_tilegraph *graph;
    assert_ok(read_text(text, strlen(text), &graph, NULL));
    assert_int_equal(gp_tilegraph_width(graph), width);
    assert_int_equal(gp_tilegraph_height(graph) * width, strlen(walls));
    for (gp_tile tile = 0; walls[tile]; tile++) {
        assert_int_equal(gp_tilegraph_is_solid(graph, tile), walls[tile] == '1');
        assert_int_equal(gp_tilegraph_is_opaque(graph, tile), walls[tile] == '1');
    }
    gp_tilegraph_destroy(graph);
}

static void expect_refusal(const char *text, gp_status status, const char *words)
{
    gp_tilegraph *graph;
    gp_error error;
    assert_status(read_text(text, strlen(text), &graph, &error), status);
    assert_mentions(error, words);
    assert_null(graph);
}

TEST(any_line_ending_gives_the_same_map)
{
    const char *texts[] = {"..#\n#..\n", "..#\r\n#..\r\n", "..#\r\n#..", "..#\r#..\r"};
    for (int i = 0; i < COUNT(texts); i++) {
        expect_map(texts[i], 3, "001100");
    }
}

TEST(blank_lines_spaces_and_a_byte_order_mark_are_passed_over)
{
    const char *texts[] = {"\n.#\n..\n\n", "\xEF\xBB\xBF\n.#\n..\n\n", " .#  \n \n ..\t"};
    for (int i = 0; i < COUNT(texts); i++) {
        expect_map(texts[i], 2, "0100");
    }
    expect_map(".\n.\n", 1, "00");
}

static void expect_layer(const gp_tilegraph *graph, int32_t layer, const char *digits)
{
    assert_int_equal(gp_tilegraph_tile_count(graph), strlen(digits));
    for (gp_tile tile = 0; digits[tile]; tile++) {
        assert_int_equal(gp_tilegraph_value(graph, layer, tile), digits[tile] - '0');
    }
}

TEST(a_moving_ai_map_keeps_its_kinds_and_water_is_clear)
{
    const char text[] = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
    gp_tilegraph *graph;
    assert_ok(read_text(text, strlen(text), &graph, NULL));
    expect_layer(graph, GP_LAYER_SOLID, "00011110");
    expect_layer(graph, GP_LAYER_OPAQUE, "00011100");
    expect_layer(graph, GP_LAYER_TERRAIN, "00100230");
    gp_tilegraph_destroy(graph);
    expect_map("Type OCTILE\r\nWIDTH\t2 \r\nHeight 1\r\nMap\r\nT@\r\n", 2, "11");
}

TEST(an_empty_text_is_no_map)
{
    const char *texts[] = {"", "\n", "\xEF\xBB\xBF", "type octile\nheight 2\nwidth 2\nmap\n"};
    for (int i = 0; i < COUNT(texts); i++) {
        expect_refusal(texts[i], GP_STATUS_BAD_DATA, "empty map");
    }
}

TEST(a_fault_is_named_by_line_and_column)
{
    const char *cases[][2] = {
        {"....\n..\n....\n", "line 2, column 3: row 2 has 2 tiles, 4 expected"},
        {"..\r\n\r\n....\r\n", "line 3, column 3: row 2 has 4 tiles, 2 expected"},
        {"...\n  .x.\n", "line 2, column 4: 'x'"},
        {"# #\n", "line 1, column 2: ' '"},
        {".\xC2\xA0\n", "line 1, column 2: U+00A0"},
        {".\xA0\n", "line 1, column 2: byte 0xA0 is not UTF-8"},
        {".\xE2\x94", "byte 0xE2"},
        {"\xC0\xAE", "byte 0xC0"},
        {"#####\n#.@.#\n#####", "line 2, column 3: '@' is not '.' or '#': say in a legend"},
        {"##  \n  ##\n##  ", "line 2, column 1: row 2 is not indented as row 1 is"},
        {"###\n   \n###", "line 3 follows a whole row of spaces"},
        {"type hex\nheight 1\nwidth 1\nmap\n.", "line 1: the map's type is 'hex'"},
        {"type octile\nmap\n+", "line 3, column 1: '+' is no Moving AI tile"},
        {"\xFF\xFE.", "UTF-16"},
        {"\xFE\xFF.", "UTF-16"},
        {"height 2\nwidth 3\nmap\n..\n", "line 4, column 3: row 1 has 2 tiles, 3 expected"},
        {"height 2\nwidth 1\nmap\n.\n", "after 1 rows, and its height is 2"},
        {"height 1\nwidth 1\nmap\n.\n.\n", "after 2 rows, and its height is 1"},
        {"height 2x\n", "line 1, column 9: height"},
        {"width\n", "line 1, column 6: width"},
        {"widths 4\n", "line 1, column 1: 'w'"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        expect_refusal(cases[i][0], GP_STATUS_BAD_DATA, cases[i][1]);
    }
    expect_refusal("width 99999999999999\n", GP_STATUS_TOO_LARGE, "line 1: width");
}

static gp_status read_open_map(size_t width, size_t height)
{
    size_t size = (width + 1) * height;
    char *text = malloc(size);
    memset(text, '.', size);
    for (size_t end = width; end < size; end += width + 1) {
        text[end] = '\n';
    }
    gp_tilegraph *graph;
    gp_status status = read_text(text, size, &graph, NULL);
    gp_tilegraph_destroy(graph);
    free(text);
    return status;
}

TEST(a_text_may_reach_each_limit_and_no_more)
{
    assert_ok(read_open_map(1, GP_MAX_SIDE));
    assert_ok(read_open_map(GP_MAX_SIDE, GP_MAX_TILES / GP_MAX_SIDE));
    assert_status(read_open_map(GP_MAX_SIDE + 1, 1), GP_STATUS_TOO_LARGE);
    assert_status(read_open_map(1, GP_MAX_SIDE + 1), GP_STATUS_TOO_LARGE);
    assert_status(read_open_map(4096, 4097), GP_STATUS_TOO_LARGE);
}

TEST(missing_arguments_are_named)
{
    gp_tilegraph *graph;
    gp_error error;
    assert_invalid(read_text(NULL, 1, &graph, &error));
    assert_mentions(error, "text");
    assert_invalid(read_text(".", 1, NULL, &error));
    assert_mentions(error, "graph");
    assert_invalid(gp_tilegraph_create_from_text(NULL, ".", 1, &graph, &error));
    assert_mentions(error, "def");
}

static const gp_legend_entry vault[] = {{.id = ' ', .terrain = 1},
                                        {.id = '.'},
                                        {.id = 'a', .last_id = 'z', .marker = 2},
                                        {.id = 'x', .cost = 9},
                                        {.id = '#', .solid = 1, .opaque = 1},
                                        {.id = 0x2588, .solid = 1},
                                        {.id = '+', .opaque = 1, .cost = 2},
                                        {.id = '@', .marker = 1}};

static const gp_legend_entry tileset[] = {
    {.id = -1, .terrain = 1}, {.id = 0}, {.id = 1, .last_id = 900, .solid = 1}};

static gp_grid_def with_legend(const gp_legend_entry *legend, int32_t count)
{
    gp_grid_def def;
    gp_grid_def_init(&def);
    def.legend = legend;
    def.legend_count = count;
    return def;
}

TEST(a_legend_reads_a_vault_and_its_markers_are_found_again)
{
    const char text[] = "\n  ##\r\n#@+\xE2\x96\x88\n\nkxq\n\n";
    gp_grid_def def = with_legend(vault, COUNT(vault));
    gp_tilegraph *graph;
    assert_ok(gp_tilegraph_create_from_text(&def, text, strlen(text), &graph, NULL));
    expect_layer(graph, GP_LAYER_SOLID, "0011100100000000");
    expect_layer(graph, GP_LAYER_OPAQUE, "0011101000000000");
    expect_layer(graph, GP_LAYER_COST, "1111112111111911");
    expect_layer(graph, GP_LAYER_TERRAIN, "1100000011110001");
    gp_tilegraph *loaded = make_map(GP_GRID_HEX, ".");
    saved_bytes saved;
    SAVE(gp_tilegraph_save, graph, &saved);
    assert_ok(gp_tilegraph_load(loaded, saved.bytes, saved.size, NULL));
    expect_layer(loaded, GP_LAYER_COST, "1111112111111911");
    expect_layer(loaded, GP_LAYER_TERRAIN, "1100000011110001");
    assert_int_equal(gp_tilegraph_find(loaded, GP_LAYER_MARKER, 1, 0), 5);
    assert_int_equal(gp_tilegraph_find(loaded, GP_LAYER_MARKER, 2, 13), 14);
    assert_int_equal(gp_tilegraph_find(loaded, GP_LAYER_MARKER, 2, 15), GP_NO_TILE);
    assert_int_equal(gp_tilegraph_find(loaded, GP_LAYER_MARKER, 257, 0), GP_NO_TILE);
    free(saved.bytes);
    gp_tilegraph_destroy(loaded);
    gp_tilegraph_destroy(graph);

    gp_error error;
    assert_status(gp_tilegraph_create_from_text(&def, "\n.\n\xE2\x96\x88?", 7, &graph, &error),
                  GP_STATUS_BAD_DATA);
    assert_mentions(error, "line 3, column 2: '?' is not in the legend");
}

TEST(csv_is_read_as_editors_and_spreadsheets_save_it)
{
    const char *texts[] = {"0,7,-1\n1,0,0\n",
                           "\n0,7,-1,\r\n1,0,0\r\n",
                           "\xEF\xBB\xBFsep=;\n0;7;-1;;\n;;;;\n1;0;0;;",
                           "0\t7\t-1\n1\t0\t0",
                           "  0  7 -1\n  1  0  0",
                           "\"0\",\" 7 \",\"-1\",\"\"\r1.0 , 0.00,\t0",
                           "0,2147483655,-1\n-1610612735,0,0"};
    gp_grid_def def = with_legend(tileset, COUNT(tileset));
    for (int i = 0; i < COUNT(texts); i++) {
        gp_tilegraph *graph;
        assert_ok(gp_tilegraph_create_from_csv(&def, texts[i], strlen(texts[i]), &graph, NULL));
        assert_int_equal(gp_tilegraph_width(graph), 3);
        expect_layer(graph, GP_LAYER_SOLID, "010100");
        expect_layer(graph, GP_LAYER_TERRAIN, "001000");
        gp_tilegraph_destroy(graph);
    }
}

TEST(a_fault_in_csv_is_named_by_line_and_cell)
{
    const char *cases[][2] = {{"0,0\n0,901", "line 2, column 2: id 901 is not in the legend"},
                              {"0,,0", "line 1, column 2, at"},
                              {"a,b\n0,0", "line 1, column 1, at"},
                              {"0,1.5", "column 2, at '1.5': each cell"},
                              {"1.000;0", "at '1.000;0'"},
                              {"1,0;2,0", "column 2, at"},
                              {"0\t\t0", "column 2, at"},
                              {"\"0,0", "column 1, at"},
                              {"4294967296", "each cell"},
                              {"-2147483649", "each cell"},
                              {"0,0\n0,\n", "line 2, column 2: row 2 has 1 tiles, 2 expected"},
                              {",,\n", "empty map"},
                              {"\xFF\xFE"
                               "0",
                               "UTF-16"}};
    gp_grid_def def = with_legend(tileset, COUNT(tileset));
    for (int i = 0; i < COUNT(cases); i++) {
        gp_tilegraph *graph;
        gp_error error;
        assert_status(
            gp_tilegraph_create_from_csv(&def, cases[i][0], strlen(cases[i][0]), &graph, &error),
            GP_STATUS_BAD_DATA);
        assert_mentions(error, cases[i][1]);
    }
}

TEST(an_array_of_ids_is_read_and_a_bad_legend_is_named)
{
    int32_t ids[] = {0, 513, -1, INT32_MIN + 1};
    gp_grid_def def = with_legend(tileset, COUNT(tileset));
    gp_tilegraph *graph;
    gp_error error;
    assert_invalid(gp_tilegraph_create_from_ids(&def, ids, 4, &graph, &error));
    assert_mentions(error, "id_count");
    def.width = def.height = 2;
    assert_ok(gp_tilegraph_create_from_ids(&def, ids, 4, &graph, NULL));
    expect_layer(graph, GP_LAYER_SOLID, "0101");
    gp_tilegraph_destroy(graph);
    ids[2] = -2;
    assert_status(gp_tilegraph_create_from_ids(&def, ids, 4, &graph, &error), GP_STATUS_BAD_DATA);
    assert_mentions(error, "row 1 and column 0 from 0: id -2");

    const struct {
        const gp_legend_entry *legend;
        int32_t count;
        const char *words;
    } cases[] = {{NULL, 0, "legend_count is 0"},
                 {NULL, 1, "legend is NULL"},
                 {&(gp_legend_entry){.cost = 256}, 1, "legend[0].cost"},
                 {&(gp_legend_entry){.marker = -1}, 1, "legend[0].marker"},
                 {&(gp_legend_entry){.id = 5, .last_id = 4}, 1, "legend[0].last_id"}};
    for (int i = 0; i < COUNT(cases); i++) {
        def = with_legend(cases[i].legend, cases[i].count);
        assert_invalid(gp_tilegraph_create_from_ids(&def, ids, 4, &graph, &error));
        assert_mentions(error, cases[i].words);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_line_ending_gives_the_same_map),
        cmocka_unit_test(blank_lines_spaces_and_a_byte_order_mark_are_passed_over),
        cmocka_unit_test(a_moving_ai_map_keeps_its_kinds_and_water_is_clear),
        cmocka_unit_test(an_empty_text_is_no_map),
        cmocka_unit_test(a_fault_is_named_by_line_and_column),
        cmocka_unit_test(a_text_may_reach_each_limit_and_no_more),
        cmocka_unit_test(missing_arguments_are_named),
        cmocka_unit_test(a_legend_reads_a_vault_and_its_markers_are_found_again),
        cmocka_unit_test(csv_is_read_as_editors_and_spreadsheets_save_it),
        cmocka_unit_test(a_fault_in_csv_is_named_by_line_and_cell),
        cmocka_unit_test(an_array_of_ids_is_read_and_a_bad_legend_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
