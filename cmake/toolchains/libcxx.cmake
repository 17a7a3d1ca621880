# This machine, with a libc++ as old as those of macOS and Android.
set(CMAKE_C_COMPILER clang-16)
set(CMAKE_CXX_COMPILER clang++-16)
# Each source must then include what it uses, as MSVC's library needs.
set(CMAKE_CXX_FLAGS_INIT "-stdlib=libc++ -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES")
