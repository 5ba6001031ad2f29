# A user's project. scripts/test-c-package puts two of the examples beside this file.
cmake_minimum_required(VERSION 3.18)
project(consumer C CXX)

if(GPUCV_URL)
    include(FetchContent)
    FetchContent_Declare(gpucv GIT_REPOSITORY "${GPUCV_URL}" GIT_TAG "${GPUCV_COMMIT}")
    FetchContent_MakeAvailable(gpucv)
else()
    find_package(gpucv 0.1 REQUIRED)
endif()

add_executable(demo demo.c)
target_link_libraries(demo PRIVATE gpucv::gpucv)

add_executable(model_input model_input.cpp)
target_compile_features(model_input PRIVATE cxx_std_17)
target_link_libraries(model_input PRIVATE gpucv::gpucv)
