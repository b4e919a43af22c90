#include "../support/test.h"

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
    const char *texts[] = {"\n.#\n..\n\n", "\xEF\xBB\xBF\n.#\n..\n\n", ".#  \n \n\t..\t"};
    for (int i = 0; i < COUNT(texts); i++) {
        expect_map(texts[i], 2, "0100");
    }
    expect_map(".\n.\n", 1, "00");
}

TEST(a_moving_ai_map_is_read)
{
    expect_map("type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n", 4, "00011110");
    expect_map("Type octile\r\nWIDTH\t2 \r\nHeight 1\r\nMap\r\nTW\r\n", 2, "11");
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
        {".\xC2\xA0\n", "line 1, column 2: byte 0xC2"},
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_line_ending_gives_the_same_map),
        cmocka_unit_test(blank_lines_spaces_and_a_byte_order_mark_are_passed_over),
        cmocka_unit_test(a_moving_ai_map_is_read),
        cmocka_unit_test(an_empty_text_is_no_map),
        cmocka_unit_test(a_fault_is_named_by_line_and_column),
        cmocka_unit_test(a_text_may_reach_each_limit_and_no_more),
        cmocka_unit_test(missing_arguments_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
