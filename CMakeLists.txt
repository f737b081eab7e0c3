cmake_minimum_required(VERSION 3.25)
project(Steading VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# The moc of Qt 6.4 cannot parse <concepts>, so it is told that it has already.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
option(STEADING_WERROR "Treat warnings as errors" OFF)
option(STEADING_FUZZER "Link the fuzzer, which needs clang" OFF)
set(STEADING_LIGHT_FLAGS "" CACHE STRING "Further flags for app/, panels/ and the tests, such as a lower -O")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets OpenGL OpenGLWidgets Multimedia PrintSupport Svg Test)
find_package(QCustomPlotQt6 REQUIRED)
# .ci/packages unpacks Boost there when the installed one is too old.
find_package(Boost 1.81 CONFIG REQUIRED HINTS "${PROJECT_SOURCE_DIR}/build/boost/usr")
foreach(package fmt CLI11 nlohmann_json glm meshoptimizer rapidcheck PNG Threads PkgConfig)
    find_package(${package} REQUIRED)
endforeach()
foreach(package epoxy libxxhash libzstd libunwind tomlplusplus)
    pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()

# libbacktrace comes with g++. Its header is copied out of that compiler's own folder, which clang must not see.
execute_process(COMMAND g++ -print-file-name= OUTPUT_VARIABLE gcc_folder OUTPUT_STRIP_TRAILING_WHITESPACE)
find_library(BACKTRACE_LIBRARY backtrace HINTS "${gcc_folder}" REQUIRED)
find_file(BACKTRACE_HEADER backtrace.h HINTS "${gcc_folder}/include" REQUIRED)
configure_file("${BACKTRACE_HEADER}" libbacktrace/backtrace.h COPYONLY)

add_library(steading_options INTERFACE)
target_include_directories(steading_options INTERFACE "${PROJECT_SOURCE_DIR}")
# Designated initialisers leave fields at their defaults on purpose.
target_compile_options(steading_options INTERFACE
    -Wall -Wextra -Wconversion -Wno-missing-field-initializers $<$<BOOL:${STEADING_WERROR}>:-Werror>)
target_compile_definitions(steading_options INTERFACE STEADING_VERSION="${PROJECT_VERSION}")
# Zones and line tables name files from the source's root, so that two checkouts compile to the same objects.
target_compile_options(steading_options INTERFACE "-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.")
# Clang 19's register coalescer can let the padding of a small struct spill into the next field, as in Goods
# (https://github.com/llvm/llvm-project/issues/205291).
target_compile_options(steading_options INTERFACE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-mllvm -join-liveintervals=false>")

# Without this, a precompiled header that comes from the compiler cache counts as out of date.
target_compile_options(steading_options INTERFACE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
# Collecting garbage less often saves g++ a tenth of its time, for some hundreds of megabytes.
target_compile_options(steading_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=786432>)

# Everything that moc generates, which the lint needs before it can parse Qt code.
add_custom_target(generated)

function(steading_use_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    add_dependencies(generated ${target}_autogen)
    # CMake looks for more to moc when this file changes, but not when a glob finds a new source.
    file(REMOVE "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp")
endfunction()

include(compiling.cmake)

# Makes the target game_base of the folder game/base. The other arguments are what it may use.
function(steading_library folder)
    string(REPLACE "/" "_" target ${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${folder}/*.h)
    if(NOT sources)
        add_library(${target} INTERFACE)
        target_link_libraries(${target} INTERFACE steading_options ${ARGN})
        return()
    endif()
    add_library(${target} STATIC ${sources} ${headers})
    target_link_libraries(${target} PUBLIC steading_options ${ARGN})
    if(folder STREQUAL game/platform)
        # Qt's flags would not match those of the game's precompiled headers.
        steading_batch(${target})
    elseif(folder MATCHES "^game/")
        steading_compile_as(${target} game)
    elseif(folder STREQUAL app/cli)
        steading_compile_as(${target} commands)
    else()
        steading_use_moc(${target})
        steading_compile_as(${target} interface)
    endif()
endfunction()

# The allocator that counts must not be inlined into its neighbours, where tools that replace it would miss it.
set_source_files_properties(game/profile/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

steading_library(game/base Boost::headers fmt::fmt Threads::Threads PkgConfig::libxxhash)
steading_library(game/platform game_base)
# libunwind could also unwind exceptions. With libgcc before it, that stays libgcc's work.
target_link_libraries(game_platform PRIVATE Qt6::Core "${BACKTRACE_LIBRARY}" gcc_s PkgConfig::libunwind)
target_include_directories(game_platform SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/libbacktrace")
steading_library(game/profile game_base nlohmann_json::nlohmann_json PkgConfig::libzstd PkgConfig::tomlplusplus)
steading_library(game/profile_files game_profile game_platform)
steading_library(game/stacks game_profile game_platform)
steading_library(game/reflect game_base)
steading_library(game/migrations game_reflect PkgConfig::tomlplusplus)
steading_library(game/path game_profile)
steading_library(game/orders game_base)
steading_library(game/rules game_profile game_orders game_migrations)
steading_library(game/world game_path game_rules)
steading_library(game/sim game_world)
include(game/sim/behaviours/registry.cmake)
steading_register_behaviours(game_sim)
steading_library(game/steward game_sim)
steading_library(game/worldgen game_steward)
steading_library(game/history game_sim game_reflect game_platform PkgConfig::libzstd)
steading_library(game/conditions game_history)
steading_library(game/scene game_profile game_platform glm::glm meshoptimizer::meshoptimizer)
steading_library(game/render game_scene PkgConfig::epoxy PNG::PNG)
steading_library(game/sound game_scene)
steading_library(game/protocol game_orders game_scene game_reflect)
steading_library(game/scene_builder game_sim game_scene)
steading_library(game/reports game_conditions game_protocol)
steading_library(game/goals game_conditions game_protocol game_worldgen)
steading_library(game/play game_worldgen game_reports game_goals)
steading_library(game/script game_play)
steading_library(game/analysis game_script game_stacks)
steading_library(game/session game_analysis game_scene_builder)
steading_library(panels/theme game_protocol Qt6::Widgets Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
steading_library(panels/words panels_theme)
steading_library(panels/models panels_words)
steading_library(panels/dock panels_models)
steading_library(panels/profiler panels_dock game_profile_files game_stacks)
foreach(dock inspector timeline town)
    steading_library(panels/${dock} panels_dock)
endforeach()
steading_library(app/desktop
    panels_profiler panels_inspector panels_timeline panels_town game_session game_render game_sound
    Qt6::OpenGLWidgets)
target_link_libraries(app_desktop PRIVATE Qt6::Multimedia)
include(app/desktop/window/all_docks.cmake)
steading_add_all_docks(app_desktop)
steading_library(app/cli game_session game_render game_sound game_profile_files CLI11::CLI11)

add_subdirectory(translations)
# Nothing names these objects, so inside an archive the linker would leave them out.
target_link_libraries(panels_words INTERFACE $<TARGET_OBJECTS:translations>)
add_dependencies(panels_words translations)

include(resources/embed.cmake)
steading_embed_resources(game_base)

add_executable(steading app/main.cpp)
target_link_libraries(steading PRIVATE app_desktop app_cli)

include(resources/package/package.cmake)

enable_testing()
add_subdirectory(tests)
