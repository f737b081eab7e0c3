// One line of plain text that never widens its dock. What does not fit gives way to an ellipsis, and is in the tooltip.
#pragma once

#include <QLabel>

namespace steading {

class ElidedLabel : public QLabel {
public:
    ElidedLabel();

    void setWholeText(const QString& text);

private:
    void resizeEvent(QResizeEvent* event) override;
    void fit();

    QString m_whole;
};

} // namespace steading
