# Writes the function that fills the registry, so that no source file lists the behaviours. Each source file in a folder
# beside this one defines one function, named after it: work/clay_pit.cpp has `void registerClayPit(Registry&)`.
function(steading_register_behaviours target)
    file(GLOB files CONFIGURE_DEPENDS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/*/*.cpp")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM stem)
        string(REPLACE "_" ";" words ${stem})
        set(name register)
        foreach(word IN LISTS words)
            string(SUBSTRING ${word} 0 1 first)
            string(SUBSTRING ${word} 1 -1 rest)
            string(TOUPPER ${first} first)
            string(APPEND name ${first}${rest})
        endforeach()
        string(APPEND declarations "void ${name}(Registry& registry);\n")
        string(APPEND calls "    ${name}(registry);\n")
    endforeach()

    set(source "${PROJECT_BINARY_DIR}/registered_behaviours.cpp")
    file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
namespace steading {
struct Registry;
@declarations@
void registerAll(Registry& registry)
{
@calls@}
}
]])
    target_sources(${target} PRIVATE "${source}")
endfunction()
