// A splitter that lies along the longer side of its dock, so that a panel suits both a side and the bottom.
#pragma once

#include <QSplitter>

#include <initializer_list>

namespace steading {

class FlowingSplitter : public QSplitter {
public:
    /// Each widget comes with its share of the room.
    FlowingSplitter(std::initializer_list<std::pair<QWidget*, int>> parts);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<int> m_shares;
};

} // namespace steading
