// Paints a picture of chains. The further off it is seen, the less is written.
#pragma once

#include "panels/town/chains/chain_picture.h"

class QPainter;

namespace steading {

/// In the picture's own coordinates, which the painter scales by `zoom`. Whatever meets `pointedAt` is picked out.
void paintChains(QPainter& painter, const ChainPicture& picture, const QRectF& visible, double zoom,
                 const NodePicture* pointedAt);

} // namespace steading
