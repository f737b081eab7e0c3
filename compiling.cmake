# How targets are compiled so that a first build takes minutes, and an edit seconds. docs/building.md has the reasons.

# Most of what a file costs to compile goes on its headers and their templates, so files are compiled in batches. A
# batch is about this much source, which keeps the rebuild after an edit well under half a minute.
set(STEADING_BATCH_BYTES 65000)

# Deals a target's source files, in the order of their paths, into batches of about equal size.
function(steading_batch target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" REGEX "^[^/]")
    set(total 0)
    foreach(source IN LISTS sources)
        file(SIZE "${source}" size)
        math(EXPR total "${total} + ${size}")
    endforeach()
    math(EXPR batches "(${total} + ${STEADING_BATCH_BYTES} - 1) / ${STEADING_BATCH_BYTES}")
    set(before 0)
    foreach(source IN LISTS sources)
        file(SIZE "${source}" size)
        math(EXPR batch "1 + (${before} + ${size} / 2) * ${batches} / ${total}")
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${batch})
        math(EXPR before "${before} + ${size}")
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# A set of flags, and system headers precompiled with them. A target takes both from steading_compile_as.
function(steading_compile_set name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OPTIONS;LIBRARIES;HEADERS")
    file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
    add_library(precompiled_${name} OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
    set_target_properties(precompiled_${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(precompiled_${name} PUBLIC steading_options ${arg_LIBRARIES})
    target_compile_options(precompiled_${name} PRIVATE ${arg_OPTIONS})
    target_precompile_headers(precompiled_${name} PRIVATE ${arg_HEADERS})
endfunction()

function(steading_compile_as target name)
    get_target_property(libraries precompiled_${name} LINK_LIBRARIES)
    target_link_libraries(${target} PRIVATE ${libraries})
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:precompiled_${name},COMPILE_OPTIONS>)
    target_precompile_headers(${target} REUSE_FROM precompiled_${name})
    steading_batch(${target})
endfunction()

set(standard_headers
    <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <mutex> <numeric> <optional> <ranges>
    <span> <string> <thread> <variant> <vector> <fmt/format.h> <glm/glm.hpp>)
# The profiler reads the game's lines and inlined functions from the program itself. A build that has fuller
# debugging information keeps it.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
if(NOT CMAKE_CXX_FLAGS_${build_type} MATCHES "(^| )-g")
    set(STEADING_LINE_TABLES $<$<CXX_COMPILER_ID:GNU>:-g1>)
endif()
steading_compile_set(game OPTIONS ${STEADING_LINE_TABLES} LIBRARIES fmt::fmt glm::glm Threads::Threads HEADERS ${standard_headers})
steading_compile_set(commands OPTIONS ${STEADING_LIGHT_FLAGS}
    LIBRARIES fmt::fmt glm::glm CLI11::CLI11 nlohmann_json::nlohmann_json
    HEADERS ${standard_headers} <CLI/CLI.hpp> <nlohmann/json.hpp>)
# Every dock and nearly every part of the window includes panel.h, and with it all of the protocol.
steading_compile_set(interface OPTIONS ${STEADING_LIGHT_FLAGS} LIBRARIES Boost::headers fmt::fmt glm::glm Qt6::Widgets
    HEADERS ${standard_headers} <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QHeaderView> <QLabel>
    <QLineEdit> <QMainWindow> <QMenu> <QMouseEvent> <QPainter> <QPushButton> <QTimer> <QToolButton> <QTreeView>
    "${PROJECT_SOURCE_DIR}/panels/dock/panel.h")
