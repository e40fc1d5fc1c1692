#pragma once

#include "bowling/store/csv/csv_import.h"
#include "bowling/view/club/background_job.h"

#include <QDialog>

#include <memory>

namespace gamenight::bowling {

namespace Ui {
class ImportDialog;
}

class ClubDocument;
class ColumnChooser;

/// Shows what a file holds and what importing it would do, asks what the file leaves open, then imports it. All the
/// reading and writing is done on another thread.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(ClubDocument &club, const QString &path, QWidget *parent);
    ~ImportDialog() override;

    /// What was done, once the dialog is accepted.
    [[nodiscard]] const ImportOutcome &outcome() const { return m_outcome; }

    void accept() override;
    /// During an import, takes it back first.
    void reject() override;

private:
    enum class Stage { Loading, Choosing, Importing };

    void load(const QString &path);
    void showFile(const QStringList &leagues, const QString &formerLeague);
    void startOnLine(int line);
    [[nodiscard]] bool offersLeague() const;
    [[nodiscard]] ImportRequest request() const;
    void requestPreview();
    void showOutcome(ImportOutcome outcome);
    [[nodiscard]] QString summary() const;
    void showNotes();
    void showDateChoice();
    void updateControls();

    std::unique_ptr<Ui::ImportDialog> m_ui;
    ClubDocument &m_club;
    ColumnChooser *m_columns = nullptr;
    std::shared_ptr<const ScoreFile> m_file;
    ImportOutcome m_outcome;
    Stage m_stage = Stage::Loading;
    /// The choices have changed since the running preview began.
    bool m_previewIsStale = false;
    bool m_hasShownOutcome = false;
    BackgroundJob m_job;
};

} // namespace gamenight::bowling
