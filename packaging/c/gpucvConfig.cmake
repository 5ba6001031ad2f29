# find_package(gpucv) defines the target gpucv::gpucv. The installed tree may be moved.
if(NOT TARGET gpucv::gpucv)
    get_filename_component(_gpucv_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    add_library(gpucv::gpucv SHARED IMPORTED)
    set_target_properties(gpucv::gpucv PROPERTIES
        IMPORTED_LOCATION "${_gpucv_prefix}/lib/libgpucv.so.0"
        IMPORTED_SONAME libgpucv.so.0
        INTERFACE_INCLUDE_DIRECTORIES "${_gpucv_prefix}/include")
    unset(_gpucv_prefix)
endif()
