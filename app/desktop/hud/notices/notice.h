// One notice over the view: its words, how often it has been said, and how long it stays.
#pragma once

#include "panels/dock/plate.h"
#include "panels/theme/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QTimer>
#include <QToolButton>

#include <functional>

namespace steading::desktop {

class Notice : public QWidget {
public:
    explicit Notice(const QString& kind)
    {
        setObjectName(kind);
        setAttribute(Qt::WA_NoMousePropagation);
        setCursor(Qt::PointingHandCursor);
        m_text->setWordWrap(true);
        m_text->setFont(theme::font(theme::normalText - 1));
        m_row->setContentsMargins(9, 6, 8, 6);
        m_row->setSpacing(7);
        m_row->setStretchFactor(m_text, 1);
        setLayout(m_row);
        m_life.setSingleShot(true);
        connect(&m_life, &QTimer::timeout, this, &QObject::deleteLater);
    }

    void say(const QIcon& icon, const QString& text, Tone tone)
    {
        m_tone = tone;
        m_icon->setPixmap(icon.pixmap({18, 18}, devicePixelRatioF()));
        m_text->setText(text);
        m_count->setText(QStringLiteral("×%1").arg(++m_times));
        m_count->setVisible(m_times > 1);
        m_kept = false;
        m_life.start(tone == Tone::Bad || tone == Tone::Warning ? std::chrono::seconds(14) : std::chrono::seconds(6));
    }

    /// What happened in the town waits for a player who has paused it. An answer to what they have just done does not.
    void tellOfTheTown(Tick happened) { m_happened = happened; }
    [[nodiscard]] std::optional<Tick> happened() const { return m_happened; }

    /// Its time begins afresh when the game goes on.
    void setPaused(bool paused)
    {
        if (m_happened && !m_kept && paused) {
            m_life.stop();
        } else if (!m_kept && !m_life.isActive()) {
            m_life.start();
        }
    }

    /// It stays until it is answered, and so has nothing to count.
    void keep()
    {
        m_kept = true;
        m_life.stop();
        m_count->hide();
    }

    [[nodiscard]] bool kept() const { return m_kept; }
    [[nodiscard]] bool grave() const { return m_happened && m_tone == Tone::Bad; }
    void onClick(std::function<void()> action) { m_onClick = std::move(action); }

    void setButtons(std::initializer_list<QToolButton*> buttons)
    {
        qDeleteAll(findChildren<QToolButton*>());
        for (QToolButton* button : buttons) {
            m_row->addWidget(button);
        }
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        Plate::paintPlate(*this, m_tone == Tone::Plain ? theme::colour(theme::Role::Line)
                                                       : theme::colour(theme::roleOf(m_tone), 130));
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (event->button() == Qt::LeftButton && m_onClick) {
            m_onClick();
        } else if (!kept()) {
            deleteLater();
        }
    }

    QLabel* m_icon = makeLabel();
    QLabel* m_text = makeLabel();
    QLabel* m_count = makeLabel({}, theme::Role::Muted);
    QHBoxLayout* m_row = makeRow({m_icon, m_text, m_count});
    QTimer m_life{this};
    Tone m_tone = Tone::Plain;
    int m_times = 0;
    bool m_kept = false;
    std::optional<Tick> m_happened; // If it tells of the town.
    std::function<void()> m_onClick;
};

} // namespace steading::desktop
