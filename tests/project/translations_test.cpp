#include "tests/runner/suite.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

#include <utility>
#include <vector>

namespace steading::translations_test {

/// Holds the files in translations/ to the source, and each translation to its English.
class TranslationsTest : public QObject {
    Q_OBJECT

    struct Entry {
        QString source;
        QStringList forms;
        bool finished = true;
    };

    const QDir m_root{qEnvironmentVariable("STEADING_SOURCE")};
    const QDir m_folder{m_root.filePath("translations")};

    static QByteArray read(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static std::vector<Entry> messagesIn(const QString& path)
    {
        std::vector<Entry> messages;
        bool plural = false;
        for (QXmlStreamReader xml(read(path)); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message") {
                messages.emplace_back();
                plural = xml.attributes().hasAttribute("numerus");
            } else if (xml.name() == u"source") {
                messages.back().source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                messages.back().finished = !xml.attributes().hasAttribute("type");
                if (!plural)
                    messages.back().forms << xml.readElementText();
            } else if (xml.name() == u"numerusform") {
                messages.back().forms << xml.readElementText();
            }
        }
        return messages;
    }

    /// What a translation must keep: placeholders, line breaks, a menu's mnemonic, and the patterns of a file filter.
    static QStringList marksIn(const QString& text)
    {
        static const QRegularExpression mark(R"(%L?(\d+|n)|\n|&(?=\w)|\(\*[^)]*\)|;;)");
        QStringList marks;
        for (const QRegularExpressionMatch& match : mark.globalMatch(text))
            marks << match.captured().replace("%L", "%");
        marks.sort();
        return marks;
    }

    /// The exit status of `./dev translations --check`, and what it printed.
    std::pair<int, QString> check(const QString& folder) const
    {
        QProcess tool;
        tool.setProcessChannelMode(QProcess::MergedChannels);
        tool.start(m_root.filePath(".ci/translations"), {"--check", "--folder", folder});
        return {tool.waitForFinished(-1) ? tool.exitCode() : -1, QString::fromUtf8(tool.readAll())};
    }

private slots:
    void theFilesHoldEveryTextOfTheSource()
    {
        const auto [status, said] = check(m_folder.path());
        QVERIFY2(status == 0, qPrintable(said));
    }

    void aTextThatAFileLacksIsNamed()
    {
        const QTemporaryDir copy;
        QFile german(copy.filePath("steading_de.ts"));
        QVERIFY(german.open(QIODevice::WriteOnly));
        german.write(read(m_folder.filePath("steading_de.ts")).replace("<source>Windmill<", "<source>Lighthouse<"));
        german.close();

        const auto [status, said] = check(copy.path());
        QCOMPARE(status, 1);
        QVERIFY2(said.contains("lacks Rules: Windmill") && said.contains("no longer needs Rules: Lighthouse"),
                 qPrintable(said));
    }

    void everyTextIsTranslatedAndKeepsItsPlaceholders_data()
    {
        QTest::addColumn<QString>("path");
        const QStringList names = m_folder.entryList({"*.ts"});
        QVERIFY(names.size() >= 4);
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << m_folder.filePath(name);
    }

    void everyTextIsTranslatedAndKeepsItsPlaceholders()
    {
        QFETCH(const QString, path);
        const std::vector<Entry> messages = messagesIn(path);
        QVERIFY(!messages.empty());
        QStringList faults;
        for (const auto& [source, forms, finished] : messages) {
            if (!finished || forms.isEmpty() || forms.contains(QString()))
                faults << "not translated: " + source;
            for (const QString& form : forms)
                if (!form.isEmpty() && marksIn(form) != marksIn(source))
                    faults << QStringLiteral("\"%1\" does not match \"%2\"").arg(form, source);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};
STEADING_SUITE(TranslationsTest);

} // namespace steading::translations_test

#include "translations_test.moc"
