// A scrolling list of short notes, each with a heading and buttons that give orders.
#pragma once

#include "game/orders/commands.h"
#include "panels/theme/theme.h"

#include <QWidget>

#include <functional>
#include <string_view>
#include <vector>

class QLabel;
class QVBoxLayout;

namespace steading {

class NoteList : public QWidget {
public:
    struct Action {
        QString label;
        Command order;
    };
    struct Note {
        std::string_view icon;
        QString heading;
        QString text;
        std::vector<Action> actions;
    };

    NoteList(const QString& emptyHint, std::function<void(Command)> give);

    /// Its widgets are kept from call to call, so a button does not vanish under the pointer.
    void setNotes(std::vector<Note> notes);

private:
    class Card;

    std::function<void(Command)> m_give;
    QLabel* m_hint;
    QVBoxLayout* m_column = nullptr;
    std::vector<Card*> m_cards;
};

} // namespace steading
