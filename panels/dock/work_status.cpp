#include "panels/dock/work_status.h"

#include "panels/theme/controls.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include <algorithm>

namespace steading {

WorkStatus::WorkStatus(PanelContext& context)
    : m_context(context), m_text(makeLabel({}, theme::Role::Muted)), m_bar(new QProgressBar),
      m_cancel(makeButton("close", tr("Cancel"), [this] {
          clear();
          say(tr("Cancelled."));
          emit givenUp();
      }))
{
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(72);
    m_bar->setAccessibleName(tr("Progress"));
    m_cancel->setIconSize({12, 12});
    QHBoxLayout* row = makeRow({m_text, m_bar, m_cancel});
    row->setContentsMargins(8, 0, 6, 0);
    row->setStretchFactor(m_text, 1);
    setLayout(row);
    m_text->setMinimumHeight(m_cancel->sizeHint().height());
    setWorking(false);
}

void WorkStatus::clear()
{
    if (m_working) {
        m_request.cancel();
    }
    end();
}

void WorkStatus::say(const QString& text, theme::Role role)
{
    m_text->setText(text);
    setTone(*m_text, role);
}

QString WorkStatus::text() const
{
    return m_text->text();
}

void WorkStatus::begin(const QString& doing)
{
    clear();
    say(doing);
    m_bar->setValue(0);
    setWorking(true);
}

void WorkStatus::end()
{
    setWorking(false);
    say({});
}

void WorkStatus::fail(const QString& why)
{
    setWorking(false);
    say(why, theme::Role::Bad);
    emit givenUp();
}

void WorkStatus::showProgress(const protocol::WorkProgress& progress)
{
    if (progress.total > 0) {
        const std::int64_t done = std::clamp<std::int64_t>(progress.done, 0, progress.total);
        m_bar->setValue(static_cast<int>(done * m_bar->maximum() / progress.total));
    }
    if (!progress.step.empty()) {
        say(messageText(progress.step));
    }
}

void WorkStatus::setWorking(bool working)
{
    m_working = working;
    m_bar->setVisible(working);
    m_cancel->setVisible(working);
}

} // namespace steading
