"""Written by examples/ffi/generate.py from the public headers. Do not edit."""

import ctypes

from ._library import Address, load


class gp_error(ctypes.Structure):
    _fields_ = (
        ("message", ctypes.c_char * 160),
    )


class gp_vec2(ctypes.Structure):
    _fields_ = (
        ("x", ctypes.c_float),
        ("y", ctypes.c_float),
    )


class gp_vec3(ctypes.Structure):
    _fields_ = (
        ("x", ctypes.c_float),
        ("y", ctypes.c_float),
        ("z", ctypes.c_float),
    )


class gp_allocator(ctypes.Structure):
    _fields_ = (
        ("allocate", ctypes.c_void_p),
        ("release", ctypes.c_void_p),
        ("context", ctypes.c_void_p),
    )


class gp_rng_def(ctypes.Structure):
    _fields_ = (
        ("seed", ctypes.c_uint64),
        ("stream", ctypes.c_uint64),
        ("next", ctypes.c_void_p),
        ("context", ctypes.c_void_p),
        ("allocator", ctypes.c_void_p),
    )


class gp_legend_entry(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_int32),
        ("last_id", ctypes.c_int32),
        ("solid", ctypes.c_int32),
        ("opaque", ctypes.c_int32),
        ("cost", ctypes.c_int32),
        ("terrain", ctypes.c_int32),
        ("marker", ctypes.c_int32),
    )


class gp_grid_def(ctypes.Structure):
    _fields_ = (
        ("width", ctypes.c_int32),
        ("height", ctypes.c_int32),
        ("shape", ctypes.c_int32),
        ("corners", ctypes.c_int32),
        ("hex_layout", ctypes.c_int32),
        ("plane", ctypes.c_int32),
        ("tile_size", ctypes.c_float),
        ("origin", gp_vec3),
        ("allocator", ctypes.c_void_p),
        ("wrap_x", ctypes.c_int32),
        ("wrap_y", ctypes.c_int32),
        ("row_spacing", ctypes.c_float),
        ("column_spacing", ctypes.c_float),
        ("hex_side", ctypes.c_float),
        ("isometric", ctypes.c_int32),
        ("y_up", ctypes.c_int32),
        ("unit_diagonals", ctypes.c_int32),
        ("legend", ctypes.POINTER(gp_legend_entry)),
        ("legend_count", ctypes.c_int32),
    )


class gp_linking_def(ctypes.Structure):
    _fields_ = (
        ("distance", ctypes.c_float),
        ("tolerance", ctypes.c_float),
        ("plane", ctypes.c_int32),
        ("allocator", ctypes.c_void_p),
        ("initialised", ctypes.c_int32),
    )


class gp_arena_def(ctypes.Structure):
    _fields_ = (
        ("min", gp_vec2),
        ("max", gp_vec2),
        ("capacity", ctypes.c_int32),
        ("allocator", ctypes.c_void_p),
    )


class gp_body_def(ctypes.Structure):
    _fields_ = (
        ("position", gp_vec2),
        ("size", gp_vec2),
        ("speed", ctypes.c_float),
        ("direction", gp_vec2),
        ("user", ctypes.c_int32),
        ("on_hit", ctypes.c_int32),
    )


class gp_body(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_int32),
        ("user", ctypes.c_int32),
        ("position", gp_vec2),
        ("size", gp_vec2),
        ("speed", ctypes.c_float),
        ("direction", gp_vec2),
    )


class gp_bounce_event(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_int32),
        ("count", ctypes.c_int32),
        ("user", ctypes.c_int32),
        ("tile", ctypes.c_int32),
    )


class gp_keymap(ctypes.Structure):
    _fields_ = (
        ("up", ctypes.c_int32),
        ("down", ctypes.c_int32),
        ("left", ctypes.c_int32),
        ("right", ctypes.c_int32),
    )


class gp_walkers_def(ctypes.Structure):
    _fields_ = (
        ("capacity", ctypes.c_int32),
        ("queue", ctypes.c_int32),
        ("turn_based", ctypes.c_int32),
        ("report_steps", ctypes.c_int32),
    )


class gp_walker_def(ctypes.Structure):
    _fields_ = (
        ("tile", ctypes.c_int32),
        ("speed", ctypes.c_float),
        ("hop_height", ctypes.c_float),
        ("user", ctypes.c_int32),
        ("profile", ctypes.c_int32),
        ("team", ctypes.c_int32),
        ("stands_firm", ctypes.c_int32),
        ("slowed_by_cost", ctypes.c_int32),
        ("initialised", ctypes.c_int32),
    )


class gp_walker(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_int32),
        ("user", ctypes.c_int32),
        ("state", ctypes.c_int32),
        ("tile", ctypes.c_int32),
        ("next_tile", ctypes.c_int32),
        ("heading", ctypes.c_int32),
        ("position", gp_vec3),
        ("speed", ctypes.c_float),
        ("remaining", ctypes.c_double),
        ("team", ctypes.c_int32),
        ("profile", ctypes.c_int32),
    )


class gp_walk_event(ctypes.Structure):
    _fields_ = (
        ("kind", ctypes.c_int32),
        ("id", ctypes.c_int32),
        ("user", ctypes.c_int32),
        ("tile", ctypes.c_int32),
        ("time", ctypes.c_double),
    )


class gp_order_def(ctypes.Structure):
    _fields_ = (
        ("tiles", ctypes.POINTER(ctypes.c_int32)),
        ("tile_count", ctypes.c_int32),
        ("kind", ctypes.c_int32),
        ("stop_beside", ctypes.c_int32),
        ("smooth", ctypes.c_int32),
    )


class gp_chase_def(ctypes.Structure):
    _fields_ = (
        ("capacity", ctypes.c_int32),
        ("queue", ctypes.c_int32),
        ("turn_based", ctypes.c_int32),
        ("catch_radius", ctypes.c_float),
        ("near_radius", ctypes.c_float),
        ("report_steps", ctypes.c_int32),
        ("report_beside", ctypes.c_int32),
        ("initialised", ctypes.c_int32),
    )


class gp_chaser_def(ctypes.Structure):
    _fields_ = (
        ("tile", ctypes.c_int32),
        ("spawn_distance", ctypes.c_float),
        ("target", ctypes.c_int32),
        ("way", ctypes.c_int32),
        ("random_chance", ctypes.c_float),
        ("term", ctypes.c_float),
        ("speed", ctypes.c_float),
        ("hop_height", ctypes.c_float),
        ("stop_beside", ctypes.c_int32),
        ("user", ctypes.c_int32),
        ("profile", ctypes.c_int32),
        ("team", ctypes.c_int32),
        ("stands_firm", ctypes.c_int32),
        ("slowed_by_cost", ctypes.c_int32),
        ("target_id", ctypes.c_int32),
        ("target_team", ctypes.c_int32),
        ("initialised", ctypes.c_int32),
    )


class gp_chase_event(ctypes.Structure):
    _fields_ = (
        ("kind", ctypes.c_int32),
        ("id", ctypes.c_int32),
        ("user", ctypes.c_int32),
        ("target", ctypes.c_int32),
        ("time", ctypes.c_double),
        ("target_id", ctypes.c_int32),
        ("tile", ctypes.c_int32),
    )


class gp_fighter(ctypes.Structure):
    _fields_ = (
        ("hp", ctypes.c_double),
        ("max_hp", ctypes.c_double),
        ("attack", ctypes.c_double),
        ("defence", ctypes.c_double),
        ("double_chance", ctypes.c_double),
        ("is_boss", ctypes.c_int32),
        ("level", ctypes.c_int32),
        ("exp", ctypes.c_double),
        ("reward", ctypes.c_double),
        ("miss_chance", ctypes.c_double),
        ("evade_chance", ctypes.c_double),
    )


class gp_gain(ctypes.Structure):
    _fields_ = (
        ("least", ctypes.c_int32),
        ("most", ctypes.c_int32),
    )


class gp_combat_rules(ctypes.Structure):
    _fields_ = (
        ("dodge_chance", ctypes.c_double),
        ("dodge_heal", ctypes.c_double),
        ("parry_zones", ctypes.c_int32),
        ("parry_counter", ctypes.c_double),
        ("parry_penalty", ctypes.c_double),
        ("double_factor", ctypes.c_double),
        ("spread", ctypes.c_double),
        ("spread_steps", ctypes.c_int32),
        ("defence_kind", ctypes.c_int32),
        ("defence_cap", ctypes.c_double),
        ("damage_floor", ctypes.c_double),
        ("exp_base", ctypes.c_double),
        ("exp_factor", ctypes.c_double),
        ("exp_step", ctypes.c_double),
        ("level_cap", ctypes.c_int32),
        ("hp_growth", ctypes.c_double),
        ("hp_gain", gp_gain),
        ("attack_gain", gp_gain),
        ("defence_gain", gp_gain),
        ("double_gain", gp_gain),
        ("scale_hp", ctypes.c_double),
        ("scale_attack", ctypes.c_double),
    )


class gp_blow(ctypes.Structure):
    _fields_ = (
        ("damage", ctypes.c_double),
        ("reward", ctypes.c_double),
        ("is_fatal", ctypes.c_int32),
        ("is_double", ctypes.c_int32),
        ("is_miss", ctypes.c_int32),
    )


class gp_forecast(ctypes.Structure):
    _fields_ = (
        ("hit_chance", ctypes.c_double),
        ("kill_chance", ctypes.c_double),
        ("least_damage", ctypes.c_double),
        ("mean_damage", ctypes.c_double),
        ("most_damage", ctypes.c_double),
    )


class gp_combat_view(ctypes.Structure):
    _fields_ = (
        ("hero", gp_fighter),
        ("monster", gp_fighter),
        ("state", ctypes.c_int32),
        ("stage", ctypes.c_int32),
        ("turns", ctypes.c_int32),
    )


class gp_fight_event(ctypes.Structure):
    _fields_ = (
        ("kind", ctypes.c_int32),
        ("side", ctypes.c_int32),
        ("zone", ctypes.c_int32),
        ("amount", ctypes.c_double),
        ("hp", ctypes.c_double),
    )


class gp_duel_def(ctypes.Structure):
    _fields_ = (
        ("rules", gp_combat_rules),
        ("hero", gp_fighter),
        ("monster", gp_fighter),
        ("allocator", ctypes.c_void_p),
    )


class gp_campaign_def(ctypes.Structure):
    _fields_ = (
        ("rules", gp_combat_rules),
        ("hero", gp_fighter),
        ("stages", ctypes.POINTER(gp_fighter)),
        ("stage_count", ctypes.c_int32),
        ("allocator", ctypes.c_void_p),
    )


class gp_field_options(ctypes.Structure):
    _fields_ = (
        ("kind", ctypes.c_int32),
        ("max_distance", ctypes.c_double),
        ("avoid", ctypes.POINTER(ctypes.c_int32)),
        ("avoid_count", ctypes.c_int32),
        ("stops", ctypes.POINTER(ctypes.c_int32)),
        ("stop_count", ctypes.c_int32),
        ("goal_values", ctypes.POINTER(ctypes.c_double)),
        ("goal_value_count", ctypes.c_int32),
        ("initialised", ctypes.c_int32),
    )


class gp_guard_def(ctypes.Structure):
    _fields_ = (
        ("home", gp_vec3),
        ("facing", gp_vec2),
        ("user", ctypes.c_int32),
        ("speed", ctypes.c_float),
        ("chase_speed", ctypes.c_float),
        ("pattern", ctypes.c_int32),
        ("scale", ctypes.c_float),
        ("offsets", ctypes.POINTER(gp_vec2)),
        ("offset_count", ctypes.c_int32),
        ("sample_size", ctypes.c_int32),
        ("waypoints", ctypes.POINTER(gp_vec3)),
        ("waypoint_count", ctypes.c_int32),
        ("reverses", ctypes.c_int32),
        ("wait", ctypes.c_double),
        ("notice_range", ctypes.c_float),
        ("cone_cosine", ctypes.c_float),
        ("give_up_range", ctypes.c_float),
        ("attack_range", ctypes.c_float),
        ("leash_radius", ctypes.c_float),
        ("memory", ctypes.c_double),
        ("cooldown", ctypes.c_double),
        ("target_id", ctypes.c_int32),
        ("target_team", ctypes.c_int32),
        ("hop_height", ctypes.c_float),
        ("profile", ctypes.c_int32),
        ("team", ctypes.c_int32),
        ("stands_firm", ctypes.c_int32),
        ("slowed_by_cost", ctypes.c_int32),
        ("initialised", ctypes.c_int32),
    )


class gp_guard(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_int32),
        ("user", ctypes.c_int32),
        ("state", ctypes.c_int32),
        ("target", ctypes.c_int32),
        ("waypoint", ctypes.c_int32),
        ("position", gp_vec3),
        ("destination", gp_vec3),
        ("facing", gp_vec2),
        ("target_id", ctypes.c_int32),
    )


class gp_odds(ctypes.Structure):
    _fields_ = (
        ("low", ctypes.c_double),
        ("high", ctypes.c_double),
    )


class gp_odds_options(ctypes.Structure):
    _fields_ = (
        ("tolerance", ctypes.c_double),
        ("budget", ctypes.c_int64),
        ("allocator", ctypes.c_void_p),
    )


class gp_advice(ctypes.Structure):
    _fields_ = (
        ("action", ctypes.c_int32),
        ("odds", gp_odds),
    )


class gp_simulation_def(ctypes.Structure):
    _fields_ = (
        ("runs", ctypes.c_int32),
        ("play", ctypes.c_int32),
        ("turn_limit", ctypes.c_int32),
        ("stay_below", ctypes.c_double),
        ("stay_limit", ctypes.c_int32),
        ("options", gp_odds_options),
    )


class gp_tally(ctypes.Structure):
    _fields_ = (
        ("wins", ctypes.c_int32),
        ("losses", ctypes.c_int32),
        ("unfinished", ctypes.c_int32),
        ("turns", ctypes.c_double),
        ("hp_left", ctypes.c_double),
        ("level", ctypes.c_double),
    )


class gp_path(ctypes.Structure):
    _fields_ = (
        ("tiles", ctypes.POINTER(ctypes.c_int32)),
        ("length", ctypes.c_int32),
        ("cost", ctypes.c_double),
    )


class gp_route_def(ctypes.Structure):
    _fields_ = (
        ("start", ctypes.c_int32),
        ("goal", ctypes.c_int32),
        ("min_length", ctypes.c_int32),
        ("max_length", ctypes.c_int32),
        ("stride", ctypes.c_int32),
        ("straightness", ctypes.c_float),
        ("box_first", ctypes.c_int32),
        ("box_last", ctypes.c_int32),
        ("budget", ctypes.c_int32),
        ("initialised", ctypes.c_int32),
    )


class gp_path_options(ctypes.Structure):
    _fields_ = (
        ("avoid", ctypes.POINTER(ctypes.c_int32)),
        ("avoid_count", ctypes.c_int32),
        ("stop_beside", ctypes.c_int32),
        ("take_nearest", ctypes.c_int32),
        ("budget", ctypes.c_int32),
        ("max_cost", ctypes.c_double),
        ("approximate", ctypes.c_int32),
        ("fewest_turns", ctypes.c_int32),
        ("stops", ctypes.POINTER(ctypes.c_int32)),
        ("stop_count", ctypes.c_int32),
        ("initialised", ctypes.c_int32),
        ("max_advance", ctypes.c_double),
    )


class gp_patrol_def(ctypes.Structure):
    _fields_ = (
        ("capacity", ctypes.c_int32),
        ("plane", ctypes.c_int32),
        ("allocator", ctypes.c_void_p),
        ("queue", ctypes.c_int32),
        ("turn_based", ctypes.c_int32),
        ("report_steps", ctypes.c_int32),
    )


class gp_guard_report(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_int32),
        ("position", gp_vec3),
        ("facing", gp_vec2),
        ("hidden", ctypes.c_uint32),
        ("trip", ctypes.c_int32),
    )


class gp_patrol_event(ctypes.Structure):
    _fields_ = (
        ("kind", ctypes.c_int32),
        ("id", ctypes.c_int32),
        ("user", ctypes.c_int32),
        ("state", ctypes.c_int32),
        ("previous", ctypes.c_int32),
        ("target", ctypes.c_int32),
        ("waypoint", ctypes.c_int32),
        ("destination", gp_vec3),
        ("time", ctypes.c_double),
        ("target_id", ctypes.c_int32),
        ("target_user", ctypes.c_int32),
    )


class gp_profile_def(ctypes.Structure):
    _fields_ = (
        ("costs", ctypes.POINTER(ctypes.c_uint8)),
        ("cost_count", ctypes.c_int32),
        ("size", ctypes.c_int32),
        ("flies", ctypes.c_int32),
    )


class gp_sight_options(ctypes.Structure):
    _fields_ = (
        ("radius", ctypes.c_float),
        ("facing", gp_vec2),
        ("cone_cosine", ctypes.c_float),
        ("initialised", ctypes.c_int32),
    )


RESULTS = {
    "gp_version": ctypes.c_int32,
    "gp_status_text": ctypes.c_char_p,
    "gp_snapshot_size": ctypes.c_size_t,
    "gp_rng_def_init": None,
    "gp_rng_create": ctypes.c_int32,
    "gp_rng_create_from_def": ctypes.c_int32,
    "gp_rng_destroy": None,
    "gp_rng_next": ctypes.c_uint32,
    "gp_rng_range": ctypes.c_int32,
    "gp_rng_unit": ctypes.c_double,
    "gp_rng_real": ctypes.c_float,
    "gp_rng_chance": ctypes.c_int32,
    "gp_rng_dice": ctypes.c_int32,
    "gp_rng_direction": ctypes.c_int32,
    "gp_rng_shuffle": ctypes.c_int32,
    "gp_rng_sample": ctypes.c_int32,
    "gp_rng_pick": ctypes.c_int32,
    "gp_rng_save": ctypes.c_int32,
    "gp_rng_load": ctypes.c_int32,
    "gp_grid_def_init": None,
    "gp_linking_def_init": None,
    "gp_tilegraph_create_grid": ctypes.c_int32,
    "gp_tilegraph_create_from_text": ctypes.c_int32,
    "gp_tilegraph_create_from_ids": ctypes.c_int32,
    "gp_tilegraph_create_from_csv": ctypes.c_int32,
    "gp_tilegraph_create_from_positions": ctypes.c_int32,
    "gp_tilegraph_destroy": None,
    "gp_tilegraph_tile_count": ctypes.c_int32,
    "gp_tilegraph_width": ctypes.c_int32,
    "gp_tilegraph_height": ctypes.c_int32,
    "gp_tilegraph_tile_at": ctypes.c_int32,
    "gp_tilegraph_position": ctypes.c_int32,
    "gp_tilegraph_locate": ctypes.c_int32,
    "gp_tilegraph_neighbour": ctypes.c_int32,
    "gp_tilegraph_can_step": ctypes.c_int32,
    "gp_tilegraph_is_solid": ctypes.c_int32,
    "gp_tilegraph_is_opaque": ctypes.c_int32,
    "gp_tilegraph_cost": ctypes.c_int32,
    "gp_tilegraph_value": ctypes.c_int32,
    "gp_tilegraph_find": ctypes.c_int32,
    "gp_tilegraph_set_wall": ctypes.c_int32,
    "gp_tilegraph_set_solid": ctypes.c_int32,
    "gp_tilegraph_set_opaque": ctypes.c_int32,
    "gp_tilegraph_set_cost": ctypes.c_int32,
    "gp_tilegraph_set_value": ctypes.c_int32,
    "gp_tilegraph_set_thin_wall": ctypes.c_int32,
    "gp_tilegraph_set_link": ctypes.c_int32,
    "gp_tilegraph_layer": ctypes.c_void_p,
    "gp_tilegraph_set_layer": ctypes.c_int32,
    "gp_tilegraph_save": ctypes.c_int32,
    "gp_tilegraph_load": ctypes.c_int32,
    "gp_arena_def_init": None,
    "gp_body_def_init": None,
    "gp_arena_create": ctypes.c_int32,
    "gp_arena_create_on": ctypes.c_int32,
    "gp_arena_destroy": None,
    "gp_arena_resize": ctypes.c_int32,
    "gp_arena_add": ctypes.c_int32,
    "gp_arena_remove": ctypes.c_int32,
    "gp_arena_set_speed": ctypes.c_int32,
    "gp_arena_set_direction": ctypes.c_int32,
    "gp_arena_step": ctypes.c_int32,
    "gp_arena_position": ctypes.c_int32,
    "gp_arena_get": ctypes.c_int32,
    "gp_arena_get_all": ctypes.c_int32,
    "gp_arena_body_at": ctypes.c_int32,
    "gp_arena_ids": ctypes.c_void_p,
    "gp_arena_positions": ctypes.c_void_p,
    "gp_arena_events": ctypes.c_void_p,
    "gp_arena_save": ctypes.c_int32,
    "gp_arena_load": ctypes.c_int32,
    "gp_keymap_init": None,
    "gp_keymap_shuffle": ctypes.c_int32,
    "gp_keymap_direction": ctypes.c_int32,
    "gp_keymap_key": ctypes.c_int32,
    "gp_walkers_def_init": None,
    "gp_walker_def_init": None,
    "gp_walkers_create": ctypes.c_int32,
    "gp_walkers_destroy": None,
    "gp_walkers_add": ctypes.c_int32,
    "gp_walkers_remove": ctypes.c_int32,
    "gp_walkers_step": ctypes.c_int32,
    "gp_walkers_events": ctypes.c_void_p,
    "gp_walkers_position": ctypes.c_int32,
    "gp_walkers_positions": ctypes.c_void_p,
    "gp_walkers_ids": ctypes.c_void_p,
    "gp_walkers_tiles": ctypes.c_void_p,
    "gp_walkers_on_tile": ctypes.c_void_p,
    "gp_walkers_within": ctypes.c_void_p,
    "gp_walkers_get": ctypes.c_int32,
    "gp_walkers_get_all": ctypes.c_int32,
    "gp_walkers_save": ctypes.c_int32,
    "gp_walkers_load": ctypes.c_int32,
    "gp_order_def_init": None,
    "gp_walkers_follow": ctypes.c_int32,
    "gp_walkers_seek": ctypes.c_int32,
    "gp_walkers_order": ctypes.c_int32,
    "gp_walkers_move": ctypes.c_int32,
    "gp_walkers_steer": ctypes.c_int32,
    "gp_walkers_place": ctypes.c_int32,
    "gp_walkers_face": ctypes.c_int32,
    "gp_walkers_set_speed": ctypes.c_int32,
    "gp_walkers_set_team": ctypes.c_int32,
    "gp_chase_def_init": None,
    "gp_chaser_def_init": None,
    "gp_chase_create": ctypes.c_int32,
    "gp_chase_create_on": ctypes.c_int32,
    "gp_chase_destroy": None,
    "gp_chase_move_target": ctypes.c_int32,
    "gp_chase_set_aim": ctypes.c_int32,
    "gp_chase_add": ctypes.c_int32,
    "gp_chase_remove": ctypes.c_int32,
    "gp_chase_set_way": ctypes.c_int32,
    "gp_chase_set_target": ctypes.c_int32,
    "gp_chase_set_speed": ctypes.c_int32,
    "gp_chase_step": ctypes.c_int32,
    "gp_chase_events": ctypes.c_void_p,
    "gp_chase_position": ctypes.c_int32,
    "gp_chase_positions": ctypes.c_void_p,
    "gp_chase_ids": ctypes.c_void_p,
    "gp_chase_walkers": Address,
    "gp_chase_save": ctypes.c_int32,
    "gp_chase_load": ctypes.c_int32,
    "gp_fighter_init": None,
    "gp_combat_rules_init": None,
    "gp_combat_exp_needed": ctypes.c_double,
    "gp_fighter_take_blow": ctypes.c_int32,
    "gp_fighter_take_attack": ctypes.c_int32,
    "gp_fighter_forecast": ctypes.c_int32,
    "gp_fighter_heal": ctypes.c_int32,
    "gp_fighter_gain_exp": ctypes.c_int32,
    "gp_fighter_scale": ctypes.c_int32,
    "gp_duel_def_init": None,
    "gp_duel_create": ctypes.c_int32,
    "gp_duel_destroy": None,
    "gp_duel_can_act": ctypes.c_int32,
    "gp_duel_act": ctypes.c_int32,
    "gp_duel_events": ctypes.c_void_p,
    "gp_duel_view": ctypes.c_int32,
    "gp_duel_save": ctypes.c_int32,
    "gp_duel_load": ctypes.c_int32,
    "gp_campaign_def_init": None,
    "gp_campaign_create": ctypes.c_int32,
    "gp_campaign_destroy": None,
    "gp_campaign_can_act": ctypes.c_int32,
    "gp_campaign_act": ctypes.c_int32,
    "gp_campaign_events": ctypes.c_void_p,
    "gp_campaign_view": ctypes.c_int32,
    "gp_campaign_save": ctypes.c_int32,
    "gp_campaign_load": ctypes.c_int32,
    "gp_field_options_init": None,
    "gp_field_create": ctypes.c_int32,
    "gp_field_destroy": None,
    "gp_field_compute": ctypes.c_int32,
    "gp_field_is_stale": ctypes.c_int32,
    "gp_field_refresh": ctypes.c_int32,
    "gp_field_distance": ctypes.c_double,
    "gp_field_next": ctypes.c_int32,
    "gp_field_tiles": ctypes.c_void_p,
    "gp_field_distances": ctypes.c_void_p,
    "gp_field_next_tiles": ctypes.c_void_p,
    "gp_tilegraph_column": ctypes.c_int32,
    "gp_tilegraph_row": ctypes.c_int32,
    "gp_tilegraph_steps": ctypes.c_int32,
    "gp_tilegraph_within": ctypes.c_int32,
    "gp_tilegraph_unit_steps": ctypes.c_int32,
    "gp_tilegraph_unit_within": ctypes.c_int32,
    "gp_guard_def_init": None,
    "gp_odds_options_init": None,
    "gp_combat_odds": ctypes.c_int32,
    "gp_combat_advise": ctypes.c_int32,
    "gp_strategy_create": ctypes.c_int32,
    "gp_strategy_destroy": None,
    "gp_strategy_advise": ctypes.c_int32,
    "gp_simulation_def_init": None,
    "gp_combat_simulate": ctypes.c_int32,
    "gp_combat_simulate_campaign": ctypes.c_int32,
    "gp_pathfinder_create": ctypes.c_int32,
    "gp_pathfinder_destroy": None,
    "gp_pathfinder_prepare": ctypes.c_int32,
    "gp_route_def_init": None,
    "gp_path_generate": ctypes.c_int32,
    "gp_path_options_init": None,
    "gp_path_find": ctypes.c_int32,
    "gp_path_find_nearest": ctypes.c_int32,
    "gp_path_smooth": ctypes.c_int32,
    "gp_path_check": ctypes.c_int32,
    "gp_path_check_if_solid": ctypes.c_int32,
    "gp_patrol_def_init": None,
    "gp_guard_report_init": None,
    "gp_patrol_create": ctypes.c_int32,
    "gp_patrol_create_on": ctypes.c_int32,
    "gp_patrol_destroy": None,
    "gp_patrol_add": ctypes.c_int32,
    "gp_patrol_remove": ctypes.c_int32,
    "gp_patrol_set_speed": ctypes.c_int32,
    "gp_patrol_set_waypoints": ctypes.c_int32,
    "gp_patrol_watch": ctypes.c_int32,
    "gp_patrol_set_target": ctypes.c_int32,
    "gp_patrol_alert": ctypes.c_int32,
    "gp_patrol_report": ctypes.c_int32,
    "gp_patrol_step": ctypes.c_int32,
    "gp_patrol_events": ctypes.c_void_p,
    "gp_patrol_position": ctypes.c_int32,
    "gp_patrol_positions": ctypes.c_void_p,
    "gp_patrol_ids": ctypes.c_void_p,
    "gp_patrol_get": ctypes.c_int32,
    "gp_patrol_get_all": ctypes.c_int32,
    "gp_patrol_waypoints": ctypes.c_void_p,
    "gp_patrol_walkers": Address,
    "gp_patrol_save": ctypes.c_int32,
    "gp_patrol_load": ctypes.c_int32,
    "gp_profile_def_init": None,
    "gp_tilegraph_add_profile": ctypes.c_int32,
    "gp_tilegraph_view": Address,
    "gp_sight_options_init": None,
    "gp_sight_is_clear": ctypes.c_int32,
    "gp_sight_line": ctypes.c_int32,
    "gp_sight_can_see": ctypes.c_int32,
    "gp_sight_create": ctypes.c_int32,
    "gp_sight_destroy": None,
    "gp_sight_compute": ctypes.c_int32,
    "gp_sight_is_visible": ctypes.c_int32,
    "gp_sight_tiles": ctypes.c_void_p,
}

lib = load(2, 0, RESULTS)
