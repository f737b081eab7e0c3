// The fields of a described struct, as a list to walk at compile time. It brings in Boost's algorithms on types, so it
// is for the few source files that walk one.
#pragma once

#include "game/base/describe.h"

#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>

namespace steading {

template <class T>
using FieldsOf = boost::describe::describe_members<T, boost::describe::mod_public>;

template <class T>
concept Described = boost::describe::has_describe_members<T>::value;

} // namespace steading
