/* Compiler attributes shared by the public headers. Include one of those instead. */
#ifndef CURVE13318_ATTRIBUTES_H
#define CURVE13318_ATTRIBUTES_H

#if defined(_WIN32) && defined(CURVE13318_BUILDING_DLL)
#define CURVE13318_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define CURVE13318_API __attribute__((visibility("default")))
#else
#define CURVE13318_API
#endif

#if defined(__GNUC__)
#define CURVE13318_MUST_USE __attribute__((warn_unused_result))
#else
#define CURVE13318_MUST_USE
#endif

#endif
