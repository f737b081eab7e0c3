// The card of whatever is selected in the valley, with every setting that it has. The raw inspector is one click
// further.
#pragma once

#include "game/protocol/reports/card.h"
#include "panels/dock/plate.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QToolButton;

namespace steading {

class CardLines;
class Stepper;
class StyleRow;
class StoreControls;

class CardPanel : public Plate {
    Q_OBJECT

public:
    explicit CardPanel(PanelContext& context);

    /// It shows paths and ticks, which players are spared.
    void offerInspector(bool offered);

signals:
    void followWanted();
    void copyWanted(steading::BuildingKind kind);
    void moveWanted(steading::Cell building);

private:
    void subscribe(protocol::Subscriptions& reports) const override;
    void present(const protocol::Frame& frame) override;

    [[nodiscard]] QLayout* makeHeading();
    [[nodiscard]] QLayout* makeActions();
    void awaitReport();
    void presentSettings(const protocol::Catalogue& catalogue);
    template <typename KindOfThing>
    void presentChoice(const protocol::Choice<KindOfThing>& choice, const protocol::Catalogue& catalogue,
                       const std::vector<int>& yields = {});
    void choose(int kindIndex);
    void askForName();
    void give(const Command& command) const { context().order(command); }

    QWidget* m_body = new QWidget;
    QLabel* m_picture;
    QLabel* m_title;
    QLabel* m_subtitle;
    QLabel* m_status;
    CardLines* m_lines;
    StoreControls* m_store;
    QWidget* m_postsRow = new QWidget;
    Stepper* m_posts;
    QComboBox* m_choice;
    QCheckBox* m_hold;
    StyleRow* m_style;
    QToolButton* m_inspect = nullptr;
    QToolButton* m_release = nullptr;
    QToolButton* m_stay = nullptr;
    QToolButton* m_pause = nullptr;
    QToolButton* m_urgent = nullptr;
    QToolButton* m_upgrade = nullptr;
    QToolButton* m_copy = nullptr;
    QToolButton* m_move = nullptr;
    QToolButton* m_demolish = nullptr;
    QToolButton* m_clear = nullptr;
    QToolButton* m_follow = nullptr;
    QToolButton* m_life = nullptr;
    QToolButton* m_trade = nullptr;
    QToolButton* m_rename = nullptr;
    QToolButton* m_lookUp = nullptr;

    // Whichever is not selected is empty.
    protocol::BuildingCard m_building;
    protocol::LandCard m_land;
};

} // namespace steading
