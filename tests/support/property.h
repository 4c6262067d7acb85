#pragma once

#include <QtTest>
#include <rapidcheck.h>

/// Fails the QtTest function unless the RapidCheck property holds. The seed is fixed; RC_PARAMS overrides it.
#define VERIFY_PROPERTY(...) QVERIFY2(rc::check(__VA_ARGS__), "the counterexample is printed above")
