#include "panels/dock/source_view.h"

#include "panels/theme/controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextEdit>
#include <QToolButton>

#include <algorithm>

namespace steading {
namespace {

constexpr qint64 largestSourceBytes = 1 << 20;
/// The folder that the user has chosen holds for every view, until the program ends.
constexpr const char* chosenFolderProperty = "sourceFolder";

/// The name may come from a stranger's profile, so it must not lead out of the source.
QFileInfo findSource(const QString& file)
{
    if (QDir::cleanPath(file) != file || file.startsWith(u'.') || QDir::isAbsolutePath(file) ||
        !(file.endsWith(u".cpp") || file.endsWith(u".h"))) {
        return {};
    }
    for (const QString& start : {QCoreApplication::instance()->property(chosenFolderProperty).toString(),
                                 QCoreApplication::applicationDirPath(), QDir::currentPath()}) {
        QDir folder(start);
        for (bool further = !start.isEmpty(); further; further = folder.cdUp()) {
            if (folder.exists(QStringLiteral("game/sim/tick.cpp"))) {
                return QFileInfo(folder.filePath(file));
            }
        }
    }
    return {};
}

QStringList linesOf(const QFileInfo& source)
{
    QFile file(source.filePath());
    if (!source.isFile() || !file.open(QIODevice::ReadOnly | QIODevice::Text)) {
        return {};
    }
    return QString::fromUtf8(file.read(largestSourceBytes)).split(u'\n');
}

QTextCharFormat inColour(theme::Role role)
{
    QTextCharFormat format;
    format.setForeground(theme::colour(role));
    return format;
}

void appendLine(QTextCursor& cursor, int number, const QString& code, const LineNote& note, qsizetype noteWidth,
                int letterWidth)
{
    // A line that is too long for the dock goes on under its own code.
    const auto hanging = static_cast<double>((noteWidth + 9) * letterWidth);
    QTextBlockFormat block;
    block.setLeftMargin(hanging);
    block.setTextIndent(-hanging);
    if (note.heat > 0) {
        block.setBackground(theme::colour(theme::Role::Accent, 16 + qRound(84 * std::min(note.heat, 1.0))));
    }
    cursor.atStart() ? cursor.setBlockFormat(block) : cursor.insertBlock(block);
    cursor.insertText(note.text.rightJustified(noteWidth), inColour(theme::Role::Accent));
    cursor.insertText(QStringLiteral("%1 ").arg(number, 4), inColour(theme::Role::Muted));
    cursor.insertText(code, inColour(code.trimmed().startsWith(u"//") ? theme::Role::Muted : theme::Role::Text));
}

} // namespace

SourceView::SourceView()
    : m_text(new QTextEdit), m_warningRow(new QWidget), m_warning(makeLabel({}, theme::Role::Warning)),
      m_chooseFolder(makeTextButton("open", tr("Find it…"), [this] { askForFolder(); }))
{
    m_text->setReadOnly(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_text->setFont(theme::codeFont(theme::smallText));
    m_text->setAccessibleName(tr("Source"));
    m_text->setMinimumHeight(1);
    m_warning->setWordWrap(true);
    QHBoxLayout* row = makeRow({m_warning, m_chooseFolder});
    row->setStretchFactor(m_warning, 1);
    m_warningRow->setLayout(row);
    m_warningRow->hide();
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_warningRow);
    column->addWidget(m_text, 1);
}

void SourceView::showFile(const QString& file, int line, std::map<int, LineNote> notes)
{
    m_file = file;
    m_line = line;
    m_notes = std::move(notes);
    fill();
}

void SourceView::showHint(const QString& hint)
{
    m_file.clear();
    m_text->clear();
    m_text->setPlaceholderText(hint);
    warn({}, false);
}

QString SourceView::currentLine() const
{
    return m_text->textCursor().block().text();
}

void SourceView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    // Until it is laid out, it does not know where its middle is.
    QMetaObject::invokeMethod(this, &SourceView::centre, Qt::QueuedConnection);
}

void SourceView::fill()
{
    const QFileInfo source = findSource(m_file);
    const QStringList lines = linesOf(source);
    if (lines.isEmpty()) {
        warn(tr("The source is not at hand."), true);
    } else {
        const bool changed = source.lastModified() > QFileInfo(QCoreApplication::applicationFilePath()).lastModified();
        warn(changed ? tr("This file is newer than the program, so lines may have moved.") : QString(), false);
    }
    std::map<int, LineNote> shown = m_notes;
    qsizetype noteWidth = 0;
    for (const auto& [number, note] : m_notes) {
        noteWidth = std::max(noteWidth, note.text.size());
    }
    for (int number = 1; number <= lines.size(); ++number) {
        shown.try_emplace(number);
    }
    m_text->clear();
    QTextCursor cursor(m_text->document());
    int wanted = 0;
    cursor.beginEditBlock();
    for (const auto& [number, note] : shown) {
        appendLine(cursor, number, lines.value(number - 1), note, noteWidth,
                   m_text->fontMetrics().horizontalAdvance(u'0'));
        wanted = number <= m_line ? cursor.block().position() : wanted;
    }
    cursor.endEditBlock();
    cursor.setPosition(wanted);
    m_text->setTextCursor(cursor);
    centre();
}

void SourceView::centre()
{
    QScrollBar& scroll = *m_text->verticalScrollBar();
    m_text->ensureCursorVisible();
    scroll.setValue(scroll.value() + m_text->cursorRect().center().y() - (m_text->viewport()->height() / 2));
}

void SourceView::resizeEvent(QResizeEvent* /*event*/)
{
    QMetaObject::invokeMethod(this, &SourceView::centre, Qt::QueuedConnection);
}

void SourceView::askForFolder()
{
    auto* dialog = new QFileDialog(this, tr("The folder of Steading's source"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& folder) {
        QCoreApplication::instance()->setProperty(chosenFolderProperty, folder);
        fill();
        if (!findSource(m_file).isFile()) {
            warn(tr("That folder has no %1.").arg(m_file), true);
        }
    });
    dialog->open();
}

void SourceView::warn(const QString& text, bool offerFolder)
{
    m_warning->setText(text);
    m_chooseFolder->setVisible(offerFolder);
    m_warningRow->setVisible(!text.isEmpty());
}

} // namespace steading
