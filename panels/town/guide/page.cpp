#include "panels/town/guide/page.h"

#include "panels/words/lever_words.h"
#include "panels/words/standing_words.h"
#include "panels/words/words.h"

namespace steading::guide {

void PageWriter::paragraph(const QString& text)
{
    if (!text.isEmpty()) {
        m_page.html += QStringLiteral("<p>%1</p>").arg(text.toHtmlEscaped());
    }
}

void PageWriter::section(const QString& caption, QStringList html, const QString& separator)
{
    html.removeAll(QString());
    if (!html.isEmpty()) {
        m_page.html += QStringLiteral("<p><span class='caption'>%1</span><br>%2</p>")
                           .arg(caption.toHtmlEscaped(), html.join(separator));
    }
}

void PageWriter::list(const QString& caption, const QStringList& html)
{
    section(caption, html, QStringLiteral(" &nbsp; "));
}

void PageWriter::lines(const QString& caption, const QStringList& html)
{
    section(caption, html, QStringLiteral("<br>"));
}

void PageWriter::levers(const QString& caption, const Levers& levers)
{
    QStringList html;
    for (const EffectLine& line : leverLines(levers, m_catalogue)) {
        html << line.text.toHtmlEscaped();
    }
    lines(caption, html);
}

QString PageWriter::link(const QString& id, const QString& text)
{
    return QStringLiteral("<a href='%1'><nobr><img src='%1' width='16' height='16' align='top'>&nbsp;%2</nobr></a>")
        .arg(id.toHtmlEscaped(), text.toHtmlEscaped());
}

QStringList PageWriter::links(const std::vector<protocol::Amount>& amounts) const
{
    QStringList all;
    for (const protocol::Amount& amount : amounts) {
        all << link(pageId(amount.good, m_catalogue), amountsText({amount}, m_catalogue));
    }
    return all;
}

QStringList PageWriter::escaped(const std::vector<protocol::ConditionInfo>& conditions)
{
    QStringList all;
    for (const protocol::ConditionInfo& condition : conditions) {
        all << conditionText(condition).toHtmlEscaped();
    }
    return all;
}

} // namespace steading::guide
