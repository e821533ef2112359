find_package(GTest REQUIRED)

file(GLOB test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${test_sources})
set_target_properties(core_tests PROPERTIES UNITY_BUILD ${QUARTERTURN_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(core_tests PRIVATE quarterturn::core GTest::gtest_main)
add_test(NAME core COMMAND core_tests)
