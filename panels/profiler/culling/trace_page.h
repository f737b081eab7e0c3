// Says which passes drew the selected object, and which test left it out of the others, with the numbers of each test.
#pragma once

#include "game/scene/inspection/culling_trace.h"

#include <QTextBrowser>

#include <optional>
#include <vector>

namespace steading {

class TracePage : public QTextBrowser {
    Q_OBJECT

public:
    TracePage();

    /// Nothing while nothing is selected.
    void setTrace(const std::optional<scene::CullingTrace>& trace);

signals:
    void drawChosen(const steading::scene::DrawKey& key);

private:
    [[nodiscard]] QString htmlOf(const scene::CullingTrace& trace);
    [[nodiscard]] QString outcomeHtml(const scene::ViewTrace& view, const scene::PartTrace& part);
    [[nodiscard]] QString summaryHtml(const scene::ViewTrace& view);
    [[nodiscard]] QString checksHtml(const scene::ViewTrace& view);

    QString m_html;
    std::vector<scene::DrawKey> m_links; ///< A link's address is a place in this.
};

} // namespace steading
