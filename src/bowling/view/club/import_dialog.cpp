#include "bowling/view/club/import_dialog.h"

#include "bowling/store/history.h"
#include "bowling/view/club/bowler_names.h"
#include "bowling/view/club/club_document.h"
#include "common/model/strings.h"
#include "common/view/dialog_heading.h"
#include "common/view/dialogs.h"
#include "ui_import_dialog.h"

#include <QPushButton>
#include <QScreen>

namespace gamenight::bowling {

ImportDialog::ImportDialog(ClubDocument &club, const QString &path, QWidget *parent)
    : ImportDialog(club, QFileInfo(path).fileName(), [path] { return loadImportedFile(path); }, parent)
{
}

ImportDialog::ImportDialog(ClubDocument &club, const QString &name, const Loader &loader, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ImportDialog>())
    , m_club(club)
{
    m_ui->setupUi(this);
    addHeading(*this, "import");
    setWindowTitle(tr("Import %1").arg(name));
    const int line = fontMetrics().lineSpacing();
    resize(QSize(70 * line, 40 * line).boundedTo(screen()->availableSize() - QSize(2 * line, 4 * line)));
    m_ui->questionsCard->hide();
    m_ui->questions->setAutoFillBackground(false);
    m_ui->questionsArea->viewport()->setAutoFillBackground(false);
    m_ui->prompt->showNote(tr("Reading the file…"));
    QPushButton *import = m_ui->buttons->button(QDialogButtonBox::Ok);
    import->setText(tr("Import"));
    import->setObjectName(u"importButton"_s);

    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);
    connect(&m_job, &Job::progressed, m_ui->progress, &QProgressBar::setValue);
    connect(m_ui->columns, &ColumnChooser::answered, this, &ImportDialog::requestPreview);
    connect(m_ui->questions, &ImportQuestions::answered, this, &ImportDialog::requestPreview);
    load(loader);
    updateControls();
}

ImportDialog::~ImportDialog() = default;

void ImportDialog::load(const Loader &loader)
{
    using Loaded = std::pair<ImportedFile, QStringList>;
    m_job.start(
        [loader, dataDir = m_club.context().dataDir](const JobControl &) {
            ImportedFile file = loader();
            ClubStore club(dataDir, ClubStore::Mode::Read);
            return Loaded(std::move(file), leagueNames(club).values());
        },
        [this](const JobResult<Loaded> &result) {
            if (!result.value) {
                QDialog::reject();
                showError(parentWidget(), result.error);
            } else if (const auto *league = std::get_if<LeagueDelivery>(&result.value->first)) {
                m_league = *league;
                QDialog::reject();
            } else {
                m_file = std::get<ScoreFile>(result.value->first);
                m_ui->questions->setFile(m_file, result.value->second, nameCompleter(m_club, this));
                m_stage = Stage::Choosing;
                requestPreview();
            }
        });
}

ImportRequest ImportDialog::request() const
{
    ImportRequest answers;
    m_ui->questions->answer(answers);
    m_ui->columns->answer(answers);
    return answers;
}

void ImportDialog::requestPreview()
{
    if (m_stage != Stage::Choosing) {
        return;
    }
    m_isReady = false;
    m_job.start(
        [file = m_file, answers = request(), dataDir = m_club.context().dataDir](const JobControl &control) {
            return previewImport(dataDir, file, answers, [&control](double done) { control.report(done); });
        },
        [this](const JobResult<ImportOutcome> &result) {
            if (result.value) {
                showOutcome(*result.value);
            } else {
                m_ui->prompt->showProblem(result.error);
                m_ui->questionsCard->setVisible(!m_ui->questions->isEmpty());
                updateControls();
            }
        });
    updateControls();
}

void ImportDialog::showOutcome(const ImportOutcome &outcome)
{
    if (m_ui->questions->showOutcome(outcome)) {
        requestPreview();
        return;
    }
    m_ui->columns->showReading(outcome.reading);
    m_ui->result->showOutcome(outcome);
    m_ui->questionsCard->setVisible(!m_ui->questions->isEmpty());
    // It grows with its questions, up to about half of the dialog.
    m_ui->questionsArea->setFixedHeight(
        std::min(std::max(m_ui->questions->sizeHint().height(), m_ui->questions->heightForWidth(width() / 2)),
                 2 * height() / 5));
    m_isReady = outcome.obstacle == ImportOutcome::Obstacle::None;
    if (m_isReady) {
        m_ui->prompt->showNote(prompt(outcome));
    } else {
        m_ui->prompt->showProblem(prompt(outcome));
    }
    const bool isFirst = !std::exchange(m_hasShownOutcome, true);
    updateControls();
    QWidget *next =
        m_isReady ? m_ui->buttons->button(QDialogButtonBox::Ok) : m_ui->questions->controlFor(outcome.obstacle);
    next = next != nullptr ? next : m_ui->columns->openQuestion();
    if (isFirst && next != nullptr) {
        next->setFocus();
    }
}

QString ImportDialog::prompt(const ImportOutcome &outcome)
{
    using Obstacle = ImportOutcome::Obstacle;
    switch (outcome.obstacle) {
    case Obstacle::Sheets:
        return tr("Several sheets hold scores. Tick those to import.");
    case Obstacle::Summary:
        return tr("This is a season's summary: it has totals or averages, but not the games that made them.");
    case Obstacle::Columns:
        return tr("Say what the marked columns are. Your answer is kept for files like this one.");
    case Obstacle::NoScores:
        return tr("No column is known to hold scores or balls. Choose the one that does.");
    case Obstacle::Bowler:
        return tr("Choose the column with the bowlers' names, or say whose games these are.");
    case Obstacle::DateOrder:
        return tr("To go on, choose how the dates are written.");
    case Obstacle::BadRows:
        return tr("To go on, skip the bad rows, or mend the file and import it again.");
    case Obstacle::Names:
        return tr("Some names nearly match others. Say who they are; your answer is kept.");
    case Obstacle::Changes:
        return tr("The club may have some of these games already, in another form. Choose what to do with them.");
    case Obstacle::League:
        return tr("The league cannot take these games. Mend the file, or import the scores alone.");
    default:
        return outcome.imported + outcome.corrected > 0 ? tr("Nothing is stored until you import, and you can undo it.")
                                                        : tr("The file has no new games.");
    }
}

void ImportDialog::updateControls()
{
    const bool choosing = m_stage == Stage::Choosing;
    m_ui->choices->setEnabled(choosing);
    m_ui->progress->setVisible(m_job.isRunning() && (!choosing || !m_hasShownOutcome));
    m_ui->progress->setMaximum(m_stage == Stage::Loading ? 0 : 100);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(choosing && m_isReady);
}

void ImportDialog::accept()
{
    if (m_stage != Stage::Choosing || !m_isReady) {
        return;
    }
    using Done = std::pair<ImportOutcome, ClubChange>;
    m_stage = Stage::Importing;
    m_ui->progress->setValue(0);
    m_job.start(
        [file = m_file, answers = request(), context = m_club.context()](const JobControl &control) {
            Done done;
            done.first =
                importIntoClub(context, file, answers, [&control](double part) { control.report(part); }, &done.second);
            return done;
        },
        [this](JobResult<Done> result) {
            m_stage = Stage::Choosing;
            if (!result.value && result.cancelled) {
                QDialog::reject();
            } else if (!result.value) {
                m_ui->prompt->showProblem(result.error);
                updateControls();
            } else if (auto &[outcome, change] = *result.value; outcome.obstacle != ImportOutcome::Obstacle::None) {
                // The club changed after the preview.
                showOutcome(outcome);
            } else {
                QDialog::accept();
                if (!change.rows.empty()) {
                    m_club.offerUndo(tr("Import"), outcome.describe(), std::move(change));
                }
            }
        });
    updateControls();
    m_ui->buttons->button(QDialogButtonBox::Cancel)->setFocus();
}

void ImportDialog::reject()
{
    if (m_stage == Stage::Importing) {
        m_job.cancel();
    } else {
        m_job.abandon();
        QDialog::reject();
    }
}

} // namespace gamenight::bowling
