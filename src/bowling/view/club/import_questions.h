#pragma once

#include "bowling/store/import/import_outcome.h"

#include <QWidget>

#include <memory>

class QComboBox;
class QCompleter;

namespace gamenight::bowling {

namespace Ui {
class ImportQuestions;
}

/// Asks what a file leaves open, apart from its columns. It shows only the questions that this file raises.
class ImportQuestions : public QWidget
{
    Q_OBJECT

public:
    explicit ImportQuestions(QWidget *parent = nullptr);
    ~ImportQuestions() override;

    void setFile(const ScoreFile &file, const QStringList &leagues, QCompleter *names);
    /// True if it has filled in a first answer, with which the preview has to be made again.
    [[nodiscard]] bool showOutcome(const ImportOutcome &outcome);
    /// Adds what the user has said here.
    void answer(ImportRequest &request) const;
    [[nodiscard]] bool isEmpty() const;
    /// The control that answers it, else null.
    [[nodiscard]] QWidget *controlFor(ImportOutcome::Obstacle obstacle) const;

signals:
    void answered();

private:
    void showSheets(const FileReading &reading);
    void showDateChoice(const FileReading &reading);
    void showBowlerChoice(const FileReading &reading);
    void showNames(const std::vector<NameDoubt> &doubts);
    void showLeague(const ImportOutcome &outcome);
    void chooseRules();

    std::unique_ptr<Ui::ImportQuestions> m_ui;
    QString m_fileName;
    bool m_isUnicode = true;
    bool m_looksWide = false;
    /// Until the user touches a control, what it shows is the file's own answer, or one kept from before.
    ImportRequest m_said;
    /// A column that is not used may hold the names.
    bool m_mayHaveNames = true;
    bool m_offersLeague = false;
    std::vector<QComboBox *> m_names;
    QStringList m_doubtedNames;
    QString m_newLeague;
    LeagueRules m_usualRules;
};

} // namespace gamenight::bowling
