#pragma once

#include "bowling/store/import/importer.h"
#include "bowling/store/import/league_delivery.h"
#include "common/model/job.h"

#include <QDialog>

#include <memory>

namespace gamenight::bowling {

namespace Ui {
class ImportDialog;
}

class ClubDocument;

/// Shows what a file holds and what importing it would do, asks what the file leaves open, then imports it as a step
/// that can be undone. All the reading and writing is done on another thread.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// It is called on another thread, and throws Error.
    using Loader = std::function<ImportedFile()>;

    ImportDialog(ClubDocument &club, const QString &path, QWidget *parent);
    ImportDialog(ClubDocument &club, const QString &name, const Loader &loader, QWidget *parent);
    ~ImportDialog() override;

    /// If the file turned out to be a whole league's. The dialog then rejects itself at once.
    [[nodiscard]] const std::optional<LeagueDelivery> &league() const { return m_league; }

    void accept() override;
    /// During an import, takes it back first.
    void reject() override;

private:
    enum class Stage { Loading, Choosing, Importing };

    void load(const Loader &loader);
    [[nodiscard]] ImportRequest request() const;
    void requestPreview();
    void showOutcome(const ImportOutcome &outcome);
    [[nodiscard]] static QString prompt(const ImportOutcome &outcome);
    void updateControls();

    std::unique_ptr<Ui::ImportDialog> m_ui;
    ClubDocument &m_club;
    ScoreFile m_file;
    std::optional<LeagueDelivery> m_league;
    Stage m_stage = Stage::Loading;
    bool m_isReady = false;
    bool m_hasShownOutcome = false;
    Job m_job;
};

} // namespace gamenight::bowling
