// Where each bucket's round has got to, and whose turn is next.
#pragma once

#include "game/protocol/inspector.h"

namespace steading {
struct World;
}

namespace steading::present {

protocol::BucketReport bucketReport(const World& world);

} // namespace steading::present
