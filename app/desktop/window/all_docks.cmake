# Adds to a target the definition of allDocks, which calls twoWordsDock for each file two_words_dock.cpp. Docks that
# registered themselves would need a global list, and the linker would leave them out of their static libraries.
function(steading_add_all_docks target)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS
        "${PROJECT_SOURCE_DIR}/panels/*_dock.cpp" "${PROJECT_SOURCE_DIR}/app/desktop/*_dock.cpp")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        while(name MATCHES "_(.)")
            string(TOUPPER "${CMAKE_MATCH_1}" capital)
            string(REPLACE "${CMAKE_MATCH_0}" "${capital}" name "${name}")
        endwhile()
        string(APPEND declarations "Dock ${name}(const DockServices& services);\n")
        string(APPEND calls "        ${name}(services),\n")
    endforeach()

    set(source "${PROJECT_BINARY_DIR}/all_docks.cpp")
    file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "app/desktop/window/all_docks.h"

namespace steading {

@declarations@
std::vector<Dock> allDocks(const DockServices& services)
{
    return {
@calls@    };
}

} // namespace steading
]])
    target_sources(${target} PRIVATE "${source}")
endfunction()
