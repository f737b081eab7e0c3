// What the town's valley holds: its kind, its lodes, and how well each crop suits it.
#pragma once

#include "game/protocol/reports/valley.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;

namespace steading {

class CardLines;
class PanelContext;

class ValleyPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ValleyPage)

public:
    explicit ValleyPage(PanelContext& context);

    /// It hides itself under rules in which all valleys are alike.
    void present(const protocol::ValleyReport& valley, const protocol::Catalogue& catalogue);

private:
    void presentLodes(const protocol::ValleyReport& valley);
    void presentCrops(const protocol::ValleyReport& valley);

    PanelContext& m_context;
    QLabel* m_name;
    QLabel* m_about;
    QWidget* m_lodes;
    QLabel* m_lacking;
    CardLines* m_crops;
    std::vector<std::pair<QString, Cell>> m_shownLodes;
};

} // namespace steading
