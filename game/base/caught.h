// Turns an exception into an Error, where one that went further would end the program: at the top of a thread.
#pragma once

#include "game/base/result.h"
#include "game/base/system/system_cause.h"

#include <exception>
#include <new>
#include <system_error>

namespace steading {

/// `work` returns a Result. The message of an exception is only its cause, so the caller says what was being done.
template <class Work>
auto caught(Work&& work) -> decltype(work())
{
    try {
        return std::forward<Work>(work)();
    } catch (const std::bad_alloc&) {
        return Error{systemCause(std::make_error_code(std::errc::not_enough_memory))};
    } catch (const std::exception& exception) {
        return diagnostic(exception.what());
    }
}

} // namespace steading
