find_package(GTest REQUIRED)

file(GLOB test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${test_sources})
target_link_libraries(core_tests PRIVATE quarterturn::core GTest::gtest_main)
add_test(NAME core COMMAND core_tests)
