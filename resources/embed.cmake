# Compiles the files under resources/, but for those of the package, into a target, behind game/base/system/resources.h.
function(steading_embed_resources target)
    set(root "${PROJECT_SOURCE_DIR}/resources")
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${root}" "${root}/*/*")
    list(FILTER names EXCLUDE REGEX "^package/")
    list(SORT names)
    set(index 0)
    foreach(name IN LISTS names)
        set(label steadingResource${index})
        string(APPEND blobs
            "asm(R\"(.pushsection .rodata\n${label}: .incbin \"${root}/${name}\"\n${label}End: .popsection)\");\n"
            "extern \"C\" const char ${label}[], ${label}End[];\n")
        string(APPEND rows "        {\"${name}\", {${label}, ${label}End}},\n")
        list(APPEND paths "${root}/${name}")
        math(EXPR index "${index} + 1")
    endforeach()

    set(source "${PROJECT_BINARY_DIR}/embedded_resources.cpp")
    file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "game/base/system/resources.h"
@blobs@
const std::vector<steading::Resource>& steading::allResources()
{
    static const std::vector<Resource> all{
@rows@    };
    return all;
}
]])
    target_sources(${target} PRIVATE "${source}")
    set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${paths}")
endfunction()
