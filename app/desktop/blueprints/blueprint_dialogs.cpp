#include "app/desktop/blueprints/blueprint_dialogs.h"

#include "app/desktop/blueprints/blueprint_file.h"
#include "app/desktop/blueprints/blueprint_folder.h"
#include "app/desktop/blueprints/blueprint_picture.h"
#include "app/desktop/screens/message_box.h"
#include "app/desktop/view/tools.h"
#include "game/protocol/catalogue.h"
#include "panels/theme/controls.h"
#include "panels/theme/icons.h"
#include "panels/words/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QFileInfo>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace steading::desktop {
namespace {

using protocol::Blueprint;

QStringList kindsLacking(const Blueprint& blueprint, const protocol::Catalogue& catalogue)
{
    QStringList lacking;
    const auto note = [&](const auto& pieces, const auto& known) {
        for (const auto& piece : pieces) {
            if (std::ranges::count(known, piece.kind, &protocol::KindInfo::key) == 0) {
                lacking << toQString(piece.kind);
            }
        }
    };
    note(blueprint.buildings, catalogue.buildings);
    note(blueprint.roads, catalogue.roads);
    lacking.removeDuplicates();
    return lacking;
}

class BlueprintsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(BlueprintsDialog)

public:
    BlueprintsDialog(QWidget& window, PanelContext& context, Tools& tools)
        : QDialog(&window), m_context(context), m_tools(tools), m_list(new QListWidget), m_remark(makeLabel())
    {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(tr("Blueprints"));
        resize(600, 440);
        m_list->setObjectName(QStringLiteral("blueprintList"));
        m_list->setAccessibleName(windowTitle());
        m_list->setIconSize({pictureSide, pictureSide});
        m_list->setSpacing(2);
        m_remark->setObjectName(QStringLiteral("blueprintRemark"));
        m_remark->setWordWrap(true);
        connect(m_list, &QListWidget::currentRowChanged, this, &BlueprintsDialog::describeChosen);
        connect(m_list, &QListWidget::itemDoubleClicked, this, [this] { m_place->click(); });

        auto* column = new QVBoxLayout(this);
        column->addWidget(m_list, 1);
        column->addWidget(m_remark);
        column->addLayout(makeButtons());
        list();
    }

    /// An empty name takes the one that is offered.
    static QInputDialog* askForName(QWidget& parent, const QString& offered,
                                    const std::function<void(const std::string&)>& onName)
    {
        auto* dialog = new QInputDialog(&parent);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Blueprint"));
        dialog->setLabelText(tr("Keep it for every town, under this name:"));
        dialog->setTextValue(offered);
        connect(dialog, &QInputDialog::textValueSelected, &parent, [offered, onName](const QString& typed) {
            const QString name = typed.simplified().left(longestBlueprintName);
            onName((name.isEmpty() ? offered : name).toStdString());
        });
        connect(dialog, &QDialog::finished, &parent, &QWidget::activateWindow);
        dialog->open();
        return dialog;
    }

private:
    static constexpr int pictureSide = 56;

    QLayout* makeButtons()
    {
        const auto button = [this](const char* objectName, const QString& text, const std::function<void()>& act) {
            auto* made = new QPushButton(text);
            made->setObjectName(QLatin1String(objectName));
            made->setAutoDefault(false);
            connect(made, &QPushButton::clicked, this, act);
            return made;
        };
        m_place = button("placeBlueprint", tr("Place"),
                         [this] { takeInHand(std::make_shared<const Blueprint>(*chosen()->blueprint)); });
        m_rename = button("renameBlueprint", tr("Rename…"), [this] { rename(*chosen()); });
        m_delete = button("deleteBlueprint", tr("Delete…"), [this] { askToDelete(chosen()->file); });
        m_place->setDefault(true);
        QHBoxLayout* row =
            makeRow({button("copyBlueprint", tr("Copy a group"), [this] { takeInHand(AreaTool::Copy); }), m_rename,
                     m_delete, nullptr, m_place, button("closeBlueprints", tr("Close"), [this] { reject(); })});
        row->setContentsMargins({});
        return row;
    }

    [[nodiscard]] const KeptBlueprint* chosen() const
    {
        const auto row = static_cast<std::size_t>(m_list->currentRow());
        return row < m_kept.size() ? &m_kept[row] : nullptr;
    }

    void list(const QString& fileToChoose = {})
    {
        m_list->clear();
        m_kept = keptBlueprints();
        for (const auto& [file, blueprint] : m_kept) {
            m_list->addItem(blueprint ? itemOf(*blueprint)
                                      : new QListWidgetItem(theme::icon("warning", theme::Role::Warning),
                                                            QFileInfo(file).fileName() + u'\n' + tr("Cannot be read")));
        }
        const auto found = std::ranges::find(m_kept, fileToChoose, &KeptBlueprint::file);
        m_list->setCurrentRow(found != m_kept.end() ? static_cast<int>(found - m_kept.begin()) : 0);
        describeChosen();
    }

    [[nodiscard]] QListWidgetItem* itemOf(const Blueprint& blueprint) const
    {
        const QString contents = blueprint.buildings.empty()
                                     ? tr("Roads only")
                                     : tr("%n buildings", nullptr, static_cast<int>(blueprint.buildings.size()));
        return new QListWidgetItem(pictureOf(blueprint, qRound(pictureSide * devicePixelRatioF())),
                                   toQString(blueprint.name) + u'\n' + contents);
    }

    void describeChosen()
    {
        const KeptBlueprint* kept = chosen();
        const bool readable = kept != nullptr && kept->blueprint;
        m_place->setEnabled(readable);
        m_rename->setEnabled(readable);
        m_delete->setEnabled(kept != nullptr);
        const QString fault = kept != nullptr ? faultOf(*kept) : QString();
        const QString usual = kept != nullptr ? tr("They are kept in %1").arg(blueprintFolder())
                                              : tr("There are none yet. Copy a group of buildings to make one.");
        m_remark->setText(fault.isEmpty() ? usual : fault);
        setTone(*m_remark, fault.isEmpty() ? theme::Role::Muted : theme::Role::Warning);
    }

    [[nodiscard]] QString faultOf(const KeptBlueprint& kept) const
    {
        if (!kept.blueprint) {
            return messageText(kept.blueprint.error());
        }
        const QStringList lacking = kindsLacking(*kept.blueprint, *m_context.frame()->catalogue);
        return lacking.isEmpty() ? QString()
                                 : tr("This town's rules lack: %1. The rest can be placed, and the blueprint stays "
                                      "whole for other towns.")
                                       .arg(lacking.join(QStringLiteral(", ")));
    }

    void takeInHand(const Tool& tool)
    {
        m_tools.choose(tool);
        accept();
    }

    void rename(const KeptBlueprint& kept)
    {
        askForName(*this, toQString(kept.blueprint->name), [this, kept](const std::string& name) {
            Blueprint renamed = *kept.blueprint;
            renamed.name = name;
            conclude(rewriteBlueprint(kept.file, renamed), kept.file);
        });
    }

    void askToDelete(const QString& file)
    {
        const QString name = m_list->currentItem()->text().section(u'\n', 0, 0);
        QMessageBox* box = makeQuestion(*this, tr("Delete “%1”?").arg(name), QMessageBox::Yes | QMessageBox::No);
        connect(box->button(QMessageBox::Yes), &QPushButton::clicked, this,
                [this, file] { conclude(discardBlueprint(file), file); });
        box->open();
    }

    void conclude(const Result<>& change, const QString& file)
    {
        list(file);
        if (!change) {
            m_remark->setText(messageText(change.error()));
            setTone(*m_remark, theme::Role::Bad);
        }
    }

    PanelContext& m_context;
    Tools& m_tools;
    std::vector<KeptBlueprint> m_kept;
    QListWidget* m_list;
    QLabel* m_remark;
    QPushButton* m_place = nullptr;
    QPushButton* m_rename = nullptr;
    QPushButton* m_delete = nullptr;
};

} // namespace

void offerToKeep(QWidget& window, PanelContext& context, Tools& tools, const Blueprint& copied)
{
    const QString offered = BlueprintsDialog::tr("Blueprint %1").arg(keptBlueprints().size() + 1);
    const auto keep = [&context, &tools, copied](const std::string& name) {
        const auto named = std::make_shared<const Blueprint>(Blueprint{name, copied.buildings, copied.roads});
        tools.choose(named);
        if (const Result<> kept = keepBlueprint(*named); !kept) {
            emit context.notify(BlueprintsDialog::tr("The blueprint is in your hand, but could not be kept. %1")
                                    .arg(messageText(kept.error())),
                                Tone::Bad);
        }
    };
    QInputDialog* dialog = BlueprintsDialog::askForName(window, offered, keep);
    dialog->setOkButtonText(BlueprintsDialog::tr("Keep"));
    dialog->setCancelButtonText(BlueprintsDialog::tr("Only place it"));
}

void showBlueprints(QWidget& window, PanelContext& context, Tools& tools)
{
    auto* dialog = new BlueprintsDialog(window, context, tools);
    // With no window manager, the keys that turn the blueprint would otherwise go nowhere.
    QObject::connect(dialog, &QDialog::finished, &window, &QWidget::activateWindow);
    dialog->open();
}

} // namespace steading::desktop
