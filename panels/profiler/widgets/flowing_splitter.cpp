#include "panels/profiler/widgets/flowing_splitter.h"

namespace steading {
namespace {

/// Narrower than this for each part, tables side by side would be cut off.
constexpr int leastWidth = 330;

} // namespace

FlowingSplitter::FlowingSplitter(std::initializer_list<std::pair<QWidget*, int>> parts) : QSplitter(Qt::Vertical)
{
    setChildrenCollapsible(true);
    for (const auto& [widget, share] : parts) {
        // Only the shares decide, whatever size a part would like.
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        addWidget(widget);
        m_shares << share * 1000;
    }
    setSizes(m_shares);
}

void FlowingSplitter::resizeEvent(QResizeEvent* event)
{
    const Qt::Orientation suited =
        width() >= count() * leastWidth && width() > height() ? Qt::Horizontal : Qt::Vertical;
    if (suited != orientation()) {
        setOrientation(suited);
        setSizes(m_shares);
    }
    QSplitter::resizeEvent(event);
}

} // namespace steading
