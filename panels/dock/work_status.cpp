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
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::milliseconds(500));
    m_patience.callOnTimeout(this, [this] { showBar(true); });
    showBar(false);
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
    m_working = true;
    doing.isEmpty() ? m_patience.start() : showBar(true);
}

void WorkStatus::end()
{
    stopWorking();
    say({});
}

void WorkStatus::fail(const QString& why)
{
    stopWorking();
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

void WorkStatus::stopWorking()
{
    m_working = false;
    m_patience.stop();
    showBar(false);
}

void WorkStatus::showBar(bool shown)
{
    m_bar->setVisible(shown);
    m_cancel->setVisible(shown);
}

} // namespace steading
