# In a batch, g++ takes every file for a header, where a member of a private type would be a fault.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

# Test bodies are long and run once: optimising them costs more than it saves.
steading_compile_set(tests OPTIONS ${STEADING_LIGHT_FLAGS} LIBRARIES Qt6::Test fmt::fmt glm::glm
    HEADERS ${standard_headers} <QTest> <QTemporaryDir>)

add_library(tests_runner STATIC runner/suite.cpp)
steading_compile_as(tests_runner tests)

# A program with a suite for each NAME_test.cpp under FOLDERS, which ctest runs as the test NAME_test. The folders'
# other files make the library PROGRAM_support. MAIN is one of runner/*_main.cpp, and USES is what the tests link.
function(steading_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "MAIN" "FOLDERS;USES")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE support CONFIGURE_DEPENDS ${arg_FOLDERS})
    set(suites ${support})
    list(FILTER suites INCLUDE REGEX "_test\\.cpp$")
    list(FILTER support EXCLUDE REGEX "_test\\.cpp$")
    set(compiled_as interface)
    set(display "${CMAKE_CURRENT_SOURCE_DIR}/runner/on-x11")
    if(arg_MAIN STREQUAL plain)
        set(compiled_as tests)
        set(display)
    endif()

    add_executable(${program} ${suites} runner/${arg_MAIN}_main.cpp)
    target_link_libraries(${program} PRIVATE tests_runner Qt6::Test rapidcheck ${arg_USES})
    steading_use_moc(${program})
    steading_compile_as(${program} ${compiled_as})
    if(support)
        add_library(${program}_support STATIC ${support})
        target_link_libraries(${program}_support PUBLIC Qt6::Test rapidcheck ${arg_USES})
        steading_compile_as(${program}_support ${compiled_as})
        target_link_libraries(${program} PRIVATE ${program}_support)
    endif()

    foreach(source IN LISTS suites)
        cmake_path(GET source STEM name)
        if(name MATCHES "^wayland")
            add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/runner/on-wayland" $<TARGET_FILE:${program}> ${name})
        else()
            add_test(NAME ${name} COMMAND ${display} $<TARGET_FILE:${program}> ${name})
        endif()
        set_tests_properties(${name} PROPERTIES TIMEOUT 1800 ENVIRONMENT
            "STEADING_SOURCE=${PROJECT_SOURCE_DIR};STEADING_PROGRAM=${PROJECT_BINARY_DIR}/steading")
    endforeach()
endfunction()

steading_tests(base_tests MAIN plain
    FOLDERS project game/base game/platform game/profile game/stacks game/reflect game/migrations game/path game/rules
    USES game_sim game_reflect game_stacks)
steading_tests(sim_tests MAIN plain FOLDERS game/sim game/steward game/worldgen USES game_worldgen game_reflect game_platform)
steading_tests(game_tests MAIN plain
    FOLDERS game/history game/conditions game/scene game/sound game/render game/scene_builder game/reports game/goals game/play
        game/script game/analysis game/session
    USES game_session game_render game_sound sim_tests_support)
steading_tests(cli_tests MAIN plain FOLDERS app/cli fuzz USES app_cli base_tests_support sim_tests_support PNG::PNG)
steading_tests(panel_tests MAIN widgets
    FOLDERS panels USES base_tests_support panels_profiler panels_inspector panels_timeline panels_town game_session)
steading_tests(window_tests MAIN window FOLDERS app/desktop USES app_desktop game_tests_support)
target_link_libraries(base_tests PRIVATE benchmarks_scoreboard)
get_target_property(qt_core_headers Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
list(FILTER qt_core_headers INCLUDE REGEX "/QtCore$")
list(GET qt_core_headers 0 qt_core_headers)
target_compile_definitions(base_tests PRIVATE STEADING_QT_CORE_HEADERS="${qt_core_headers}")
target_compile_definitions(cli_tests_support PRIVATE STEADING_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
add_dependencies(cli_tests steading)
add_dependencies(window_tests steading)

if(STEADING_FUZZER)
    add_executable(fuzzer fuzz/entry.cpp)
    target_link_libraries(fuzzer PRIVATE cli_tests_support)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    # The library has this file too. In a batch with the readers, it would be linked twice.
    set_source_files_properties(fuzz/entry.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# Times belong here and never in a test. `./dev bench` runs it. Its baselines are optimised as the game is.
file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
list(FILTER benchmark_sources EXCLUDE REGEX "/scoreboard\\.cpp$")
add_library(benchmarks_scoreboard STATIC benchmarks/scoreboard.cpp)
steading_compile_as(benchmarks_scoreboard game)
add_executable(benchmarks ${benchmark_sources})
target_link_libraries(benchmarks PRIVATE benchmarks_scoreboard app_cli Qt6::Core)
target_compile_definitions(benchmarks PRIVATE STEADING_ON_X11="${CMAKE_CURRENT_SOURCE_DIR}/runner/on-x11")
steading_batch(benchmarks)

# Programs that drive the real window or its docks for minutes: their benchmarks, `./dev soak`, and the docs' hunts.
foreach(name window_meter list_meter soak hunt_pictures)
    add_executable(${name} drivers/${name}.cpp)
    target_link_libraries(${name} PRIVATE window_tests_support)
    steading_compile_as(${name} interface)
endforeach()
add_dependencies(benchmarks window_meter list_meter)
