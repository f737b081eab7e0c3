#include "panels/town/trade/note_list.h"

#include "panels/theme/controls.h"
#include "panels/theme/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace steading {

class NoteList::Card : public QWidget {
public:
    explicit Card(std::function<void(Command)> give) : m_give(std::move(give))
    {
        m_heading->setFont(theme::font(theme::normalText, QFont::DemiBold));
        m_heading->setWordWrap(true);
        m_text->setWordWrap(true);
        m_text->setContentsMargins(6, 0, 6, 0);
        QHBoxLayout* head = makeRow({m_icon, m_heading});
        head->setStretch(1, 1);
        QVBoxLayout* column = makeColumn(this);
        column->setContentsMargins(2, 4, 2, 6);
        column->addLayout(head);
        column->addWidget(m_text);
        column->addLayout(m_buttonRow);
    }

    void present(Note note)
    {
        constexpr int iconSide = 18;
        if (note.icon != m_note.icon) {
            m_icon->setPixmap(theme::icon(note.icon, theme::Role::Accent).pixmap(iconSide));
        }
        m_note = std::move(note);
        m_heading->setText(m_note.heading);
        m_text->setText(m_note.text);
        while (m_buttons.size() < m_note.actions.size()) {
            auto* button = new QPushButton;
            connect(button, &QPushButton::clicked, this,
                    [this, index = m_buttons.size()] { m_give(m_note.actions.at(index).order); });
            m_buttonRow->addWidget(button);
            m_buttons.push_back(button);
        }
        for (std::size_t index = 0; index < m_buttons.size(); ++index) {
            const bool used = index < m_note.actions.size();
            m_buttons[index]->setVisible(used);
            m_buttons[index]->setText(used ? m_note.actions[index].label : QString());
        }
    }

private:
    std::function<void(Command)> m_give;
    Note m_note;
    QLabel* m_icon = new QLabel;
    QLabel* m_heading = makeLabel();
    QLabel* m_text = makeLabel({}, theme::Role::Muted);
    QHBoxLayout* m_buttonRow = makeRow({nullptr});
    std::vector<QPushButton*> m_buttons;
};

NoteList::NoteList(const QString& emptyHint, std::function<void(Command)> give)
    : m_give(std::move(give)), m_hint(makeLabel(emptyHint, theme::Role::Muted))
{
    m_hint->setWordWrap(true);
    m_hint->setMargin(10);
    auto* page = new QWidget;
    m_column = makeColumn(page);
    m_column->addWidget(m_hint);
    m_column->addStretch();
    makeScrollingPage(this)->setWidget(page);
}

void NoteList::setNotes(std::vector<Note> notes)
{
    m_hint->setVisible(notes.empty());
    while (m_cards.size() < notes.size()) {
        m_column->insertWidget(m_column->count() - 1, m_cards.emplace_back(new Card(m_give)));
    }
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        m_cards[index]->setVisible(index < notes.size());
        if (index < notes.size()) {
            m_cards[index]->present(std::move(notes[index]));
        }
    }
}

} // namespace steading
