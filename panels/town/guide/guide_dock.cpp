// A page for every building, good, trade, rank and standing, with links between them and a search.
#include "panels/dock/dock.h"
#include "panels/models/row_model.h"
#include "panels/theme/controls.h"
#include "panels/town/guide/page.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSplitter>
#include <QTextBrowser>
#include <QToolButton>
#include <QTreeView>

#include <algorithm>

namespace steading {
namespace {

using guide::Page;
using theme::Role;

/// It loads nothing but the pictures of pages.
class PageView : public QTextBrowser {
public:
    explicit PageView(std::function<QIcon(const QString& id)> iconOf) : m_iconOf(std::move(iconOf))
    {
        setObjectName(QStringLiteral("page"));
        setOpenLinks(false);
        document()->setDocumentMargin(10);
        document()->setDefaultStyleSheet(
            QStringLiteral("a { color: %1; text-decoration: none } p { margin: 0 0 8px 0; line-height: 115% } "
                           ".caption { color: %2; font-weight: 600 }")
                .arg(theme::colour(Role::Link).name(), theme::colour(Role::Muted).name()));
    }

private:
    QVariant loadResource(int /*type*/, const QUrl& name) override
    {
        return m_iconOf(name.toString()).pixmap({16, 16}, devicePixelRatioF());
    }

    std::function<QIcon(const QString& id)> m_iconOf;
};

class GuidePanel : public Panel {
    Q_DECLARE_TR_FUNCTIONS(GuidePanel)

public:
    explicit GuidePanel(PanelContext& context) : Panel(context, "guide panel")
    {
        m_table->setModel(m_rows);
        m_table->setHeaderHidden(true);
        m_table->header()->setStretchLastSection(false);
        m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_title->setObjectName(QStringLiteral("pageTitle"));
        m_title->setFont(theme::titleFont(18));
        m_view->setAccessibleName(tr("Guide"));
        m_back->setEnabled(false);
        auto* reading = new QWidget;
        QVBoxLayout* column = makeColumn(reading);
        column->addLayout(makeRow({m_picture, m_title, nullptr, m_back}));
        column->addWidget(m_view, 1);
        auto* splitter = new QSplitter(Qt::Vertical);
        splitter->addWidget(m_table);
        splitter->addWidget(reading);
        splitter->setSizes({300, 700});
        column = makeColumn(this);
        column->addLayout(makeRow({m_search}));
        column->addWidget(splitter, 1);

        connect(m_search, &QLineEdit::textChanged, this, [this] { search(); });
        connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] { openListed(); });
        connect(m_table, &QTreeView::clicked, this, [this] { openListed(); });
        connect(m_view, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { followLink(link.toString()); });
        connect(&context, &PanelContext::lookUp, this, [this](const QString& id) {
            followLink(id);
            emit this->context().reveal(QStringLiteral("guide"));
        });
    }

private:
    void subscribe(protocol::Subscriptions& reports) const override { reports.add<protocol::GuideReport>(); }

    void present(const protocol::Frame& frame) override
    {
        const auto facts = frame.reports.find<protocol::GuideReport>();
        if (!facts || std::exchange(m_catalogue, frame.catalogue) == frame.catalogue) {
            return;
        }
        const guide::Source source{*m_catalogue, *facts};
        std::vector<Page> kinds = guide::kindPages(source);
        std::ranges::stable_sort(kinds,
                                 [](const Page& a, const Page& b) { return a.title.localeAwareCompare(b.title) < 0; });
        m_pages = guide::articles(source);
        std::ranges::move(guide::ladderPages(source), std::back_inserter(m_pages));
        std::ranges::move(kinds, std::back_inserter(m_pages));
        // A page may have been asked for before there were any.
        const QString wanted = m_open;
        search();
        if (find(wanted) != nullptr) {
            open(wanted);
        }
    }

    [[nodiscard]] const Page* find(const QString& id) const
    {
        const auto found = std::ranges::find(m_pages, id, &Page::id);
        return found != m_pages.end() ? &*found : nullptr;
    }

    /// A page whose title begins with the text comes first, then one that has it there, then one that has it anywhere.
    void search()
    {
        static const QRegularExpression tags(QStringLiteral("<[^>]*>|&nbsp;|&emsp;"));
        const QString text = m_search->text().trimmed();
        const auto distanceOf = [&](const Page& page) {
            return std::pair(!page.title.contains(text, Qt::CaseInsensitive),
                             !page.title.startsWith(text, Qt::CaseInsensitive));
        };
        m_found.clear();
        std::ranges::copy_if(m_pages, std::back_inserter(m_found), [&](const Page& page) {
            return page.title.contains(text, Qt::CaseInsensitive) ||
                   QString(page.html).remove(tags).contains(text.toHtmlEscaped(), Qt::CaseInsensitive);
        });
        std::ranges::stable_sort(m_found, {}, distanceOf);
        m_rows->setRows(m_found.size(), [found = m_found](std::size_t row, int column) {
            return column == 0 ? TableCell{found[row].title, Role::Text, found[row].icon}
                               : TableCell{found[row].sort, Role::Faint};
        });
        m_table->setCurrentIndex(m_rows->index(0, 0));
        openListed();
    }

    void openListed()
    {
        if (const auto row = static_cast<std::size_t>(m_table->currentIndex().row()); row < m_found.size()) {
            open(m_found[row].id);
        }
    }

    void followLink(const QString& id)
    {
        if (!m_open.isEmpty() && m_open != id) {
            m_trail << m_open;
        }
        open(id);
    }

    void open(const QString& id)
    {
        m_open = id;
        m_back->setEnabled(!m_trail.isEmpty());
        const Page* page = find(id);
        if (page == nullptr) {
            return;
        }
        m_picture->setPixmap(page->icon.pixmap({26, 26}, devicePixelRatioF()));
        m_title->setText(page->title);
        m_view->setHtml(page->html);
        if (const auto listed = std::ranges::find(m_found, id, &Page::id); listed != m_found.end()) {
            m_table->setCurrentIndex(m_rows->index(static_cast<int>(listed - m_found.begin()), 0));
        }
    }

    QLineEdit* m_search = makeField("search", tr("A good, a building, or any word"));
    QTreeView* m_table = makeTable(tr("Nothing matches."));
    RowModel* m_rows = new RowModel({{tr("Name")}, {{}, Qt::AlignRight}}, this);
    QLabel* m_picture = makeLabel();
    QLabel* m_title = makeLabel();
    QToolButton* m_back = makeButton("back", tr("Back"), [this] { open(m_trail.takeLast()); });
    PageView* m_view = new PageView([this](const QString& id) {
        const Page* page = find(id);
        return page != nullptr ? page->icon : QIcon();
    });
    std::shared_ptr<const protocol::Catalogue> m_catalogue;
    std::vector<Page> m_pages;
    std::vector<Page> m_found;
    QString m_open;
    QStringList m_trail; // The pages from which links were followed.
};

} // namespace

Dock guideDock(const DockServices& services)
{
    return {.id = QStringLiteral("guide"),
            .title = GuidePanel::tr("Guide"),
            .icon = "book",
            .position = {Layout::Play, 60},
            .panel = new GuidePanel(services.context)};
}

} // namespace steading
