#pragma once

// MSVC warns of each attribute that it does not know.
#ifdef __GNUC__
/// Inlines all that the function calls.
#define NAVKILN_FLATTEN [[gnu::flatten]]
#define NAVKILN_NOINLINE [[gnu::noinline]]
#else
#define NAVKILN_FLATTEN
#define NAVKILN_NOINLINE __declspec(noinline)
#endif
