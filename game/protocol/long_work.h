// How a request that takes long tells how far it has come, and how it is given up.
#pragma once

#include "game/base/message.h"
#include "game/protocol/request_id.h"

#include <cstdint>

namespace steading::protocol {

/// Carries the id of its request, which stays open.
struct WorkProgress {
    std::int64_t done = 0;
    std::int64_t total = 0; ///< Zero if it is not known.
    Message step;           ///< What is being done, if that changes on the way.
};

/// Ends a request with Cancelled, and stops its work. One that has ended already is left alone.
struct CancelRequest {
    RequestId request = RequestId::None;
};

/// An answer with a member `finished` may come in parts. Only the last has it set, and ends the request.
template <class Answer>
[[nodiscard]] bool endsItsRequest(const Answer& answer)
{
    if constexpr (requires { answer.finished; })
        return answer.finished;
    else
        return true;
}

} // namespace steading::protocol
