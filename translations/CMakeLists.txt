# Compiles each .ts file, and puts the results into the program under :/translations.
find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.ts)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${output}" DEPENDS "${source}" VERBATIM
        COMMAND "${LRELEASE}" -silent -nounfinished "${source}" -qm "${output}")
    list(APPEND compiled "${output}")
endforeach()

add_library(translations OBJECT)
qt_add_resources(translations languages PREFIX translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
