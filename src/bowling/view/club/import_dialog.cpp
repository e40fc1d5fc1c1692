#include "bowling/view/club/import_dialog.h"

#include "bowling/model/names.h"
#include "bowling/report/date_text.h"
#include "bowling/store/history.h"
#include "bowling/store/table/cells.h"
#include "bowling/view/club/club_document.h"
#include "bowling/view/club/club_widgets.h"
#include "bowling/view/club/column_chooser.h"
#include "common/model/strings.h"
#include "common/view/dialogs.h"
#include "common/view/theme.h"
#include "ui_import_dialog.h"

#include <QPushButton>

namespace gamenight::bowling {

ImportDialog::ImportDialog(ClubDocument &club, const QString &path, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::ImportDialog>())
    , m_club(club)
{
    m_ui->setupUi(this);
    setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName()));
    m_columns = new ColumnChooser(*m_ui->preview);
    m_ui->bowler->setCompleter(club.nameCompleter(this));
    constexpr int noteLines = 5;
    m_ui->notes->setMaximumHeight(noteLines * fontMetrics().lineSpacing());
    m_ui->summary->setText(tr("Reading the file…"));
    QPushButton *import = m_ui->buttons->button(QDialogButtonBox::Ok);
    import->setText(tr("Import"));
    import->setObjectName(u"importButton"_s);
    makePrimary(import);

    connect(&m_job, &BackgroundJob::progressed, m_ui->progress, &QProgressBar::setValue);
    load(path);
    updateControls();
}

ImportDialog::~ImportDialog() = default;

void ImportDialog::load(const QString &path)
{
    struct Loaded
    {
        std::shared_ptr<const ScoreFile> file;
        QStringList leagues;
        QString formerLeague;
    };
    const auto loaded = std::make_shared<Loaded>();
    m_job.start(
        [loaded, path, dataDir = m_club.context().dataDir](const Progress &) {
            loaded->file = std::make_shared<const ScoreFile>(ScoreFile::load(path));
            ClubStore club(dataDir, ClubStore::Mode::Read);
            loaded->leagues = leagueNames(club).values();
            loaded->formerLeague = leagueOfFile(club, *loaded->file);
        },
        [this, loaded](const BackgroundJob::Ending &ending) {
            if (ending.succeeded()) {
                m_file = loaded->file;
                showFile(loaded->leagues, loaded->formerLeague);
            } else {
                QDialog::reject();
                showError(parentWidget(), ending.error);
            }
        });
}

void ImportDialog::showFile(const QStringList &leagues, const QString &formerLeague)
{
    m_stage = Stage::Choosing;
    m_columns->setFile(*m_file);
    const CellTable &table = m_file->table;
    const int lastRow = table.rowCount() - 1;
    m_ui->firstLine->setMaximum(table.line(lastRow) + 1);
    m_ui->firstLine->setValue(m_file->guessed.headerRow < lastRow ? table.line(m_file->guessed.headerRow + 1)
                                                                  : m_ui->firstLine->maximum());
    m_ui->league->addItems(leagues);
    m_ui->league->model()->sort(0);
    m_ui->league->setCurrentText(formerLeague.isEmpty() ? QFileInfo(m_file->name).completeBaseName() : formerLeague);
    m_ui->toLeague->setChecked(true);

    connect(m_ui->firstLine, &QSpinBox::valueChanged, this, &ImportDialog::startOnLine);
    connect(m_columns, &ColumnChooser::layoutChanged, this, &ImportDialog::requestPreview);
    connect(m_ui->dateOrder, &QComboBox::activated, this, &ImportDialog::requestPreview);
    connect(m_ui->onChange, &QComboBox::activated, this, &ImportDialog::requestPreview);
    connect(m_ui->bowler, &QLineEdit::textChanged, this, &ImportDialog::requestPreview);
    connect(m_ui->league, &QComboBox::currentTextChanged, this, &ImportDialog::requestPreview);
    connect(m_ui->toLeague, &QCheckBox::toggled, this, &ImportDialog::requestPreview);
    connect(m_ui->skipBad, &QCheckBox::toggled, this, &ImportDialog::requestPreview);
    requestPreview();
}

void ImportDialog::startOnLine(int line)
{
    int rowsBefore = 0;
    while (rowsBefore < m_file->table.rowCount() && m_file->table.line(rowsBefore) < line) {
        ++rowsBefore;
    }
    m_columns->setHeaderRow(rowsBefore - 1);
}

bool ImportDialog::offersLeague() const
{
    // A file that names its leagues needs no choice.
    return m_columns->layout().hasLeagueColumns() && !m_columns->layout().has(Column::Role::League);
}

ImportRequest ImportDialog::request() const
{
    ImportRequest choices{m_columns->layout()};
    if (m_ui->dateOrder->currentIndex() >= 0) {
        choices.dateOrder = static_cast<DateOrder>(m_ui->dateOrder->currentIndex());
    }
    choices.bowler = m_ui->bowler->text();
    choices.skipBad = m_ui->skipBad->isChecked();
    // Only changes that the user has been shown are decided.
    if (!m_outcome.changes.empty()) {
        choices.onChange = static_cast<OnChange>(m_ui->onChange->currentIndex());
    }
    if (offersLeague() && m_ui->toLeague->isChecked()) {
        choices.league = tidyName(m_ui->league->currentText());
    }
    return choices;
}

void ImportDialog::requestPreview()
{
    m_previewIsStale = m_job.isRunning();
    if (m_previewIsStale) {
        m_job.cancel();
        return;
    }
    const auto outcome = std::make_shared<ImportOutcome>();
    m_job.start(
        [outcome, file = m_file, choices = request(), dataDir = m_club.context().dataDir](const Progress &progress) {
            ClubStore club(dataDir, ClubStore::Mode::Read);
            *outcome = previewImport(club, *file, choices, progress);
        },
        [this, outcome](const BackgroundJob::Ending &ending) {
            if (m_previewIsStale) {
                requestPreview();
                return;
            }
            m_ui->errorLabel->showProblem(ending.error);
            showOutcome(std::move(*outcome));
        });
    updateControls();
}

void ImportDialog::showOutcome(ImportOutcome outcome)
{
    m_outcome = std::move(outcome);
    if (m_outcome.obstacle == ImportOutcome::Obstacle::Changes) {
        // The list of choices is about to show, with one chosen.
        requestPreview();
        return;
    }
    m_ui->summary->setText(summary());
    showNotes();
    showDateChoice();
    updateControls();
    QPushButton *import = m_ui->buttons->button(QDialogButtonBox::Ok);
    if (!std::exchange(m_hasShownOutcome, true)) {
        (m_outcome.dateDoubt   ? static_cast<QWidget *>(m_ui->dateOrder)
         : import->isEnabled() ? static_cast<QWidget *>(import)
                               : m_ui->preview)
            ->setFocus();
    }
}

QString ImportDialog::summary() const
{
    if (m_outcome.obstacle == ImportOutcome::Obstacle::NoScores) {
        return tr("No column holds scores or balls yet. Choose one in the lists above.");
    }
    QStringList sentences{m_outcome.imported > 0 ? tr("%Ln new game(s).", nullptr, m_outcome.imported)
                                                 : tr("No new games.")};
    sentences += m_outcome.cautions();
    const auto add = [&sentences](qsizetype count, const QString &sentence) {
        if (count > 0) {
            sentences.append(sentence);
        }
    };
    const int changes = static_cast<int>(m_outcome.changes.size());
    const int problems = m_outcome.badRows();
    const int newBowlers = static_cast<int>(m_outcome.newBowlers.size());
    add(m_outcome.duplicates, tr("%Ln game(s) already in the club.", nullptr, m_outcome.duplicates));
    add(m_outcome.redated, tr("%Ln game(s) with another date.", nullptr, m_outcome.redated));
    add(changes, tr("%Ln changed score(s).", nullptr, changes));
    add(problems, tr("%Ln bad row(s).", nullptr, problems));
    // A short list of newcomers shows up a misspelled name.
    constexpr int mostNamed = 8;
    QStringList names;
    for (const QString &name : m_outcome.newBowlers.mid(0, mostNamed)) {
        names.append(quotable(name));
    }
    add(newBowlers, newBowlers > mostNamed ? tr("%Ln new bowler(s).", nullptr, newBowlers)
                                           : tr("New to the club: %1.").arg(QLocale().createSeparatedList(names)));
    if (m_columns->layout().has(Column::Role::ScoreOfBowler)) {
        sentences.append(tr("The headings are taken for bowlers' names: check that each is one."));
    }
    if (m_outcome.obstacle == ImportOutcome::Obstacle::DateOrder) {
        sentences.append(tr("To go on, choose how the dates are written."));
    } else if (m_outcome.obstacle == ImportOutcome::Obstacle::BadRows) {
        sentences.append(tr("To go on, skip the bad rows, or mend the file and import it again."));
    }
    return sentences.join(u' ');
}

void ImportDialog::showNotes()
{
    constexpr size_t mostListed = 500;
    m_ui->notes->clear();
    const auto list = [this](int line, const QString &text, const QColor &color) {
        auto *item = new QListWidgetItem(tr("Line %1: %2").arg(QString::number(line), text), m_ui->notes);
        item->setForeground(color);
    };
    for (size_t index = 0; index < std::min(mostListed, m_outcome.problems.size()); ++index) {
        list(m_outcome.problems[index].line, m_outcome.problems[index].message, colors(palette()).bad);
    }
    for (size_t index = 0; index < std::min(mostListed, m_outcome.changes.size()); ++index) {
        list(m_outcome.changes[index].line, m_outcome.changes[index].describe(), colors(palette()).text);
    }
    // The summary has room for the first alone.
    for (const QString &written : m_outcome.recognised.keys().mid(1, mostListed)) {
        m_ui->notes->addItem(m_outcome.describeRecognised(written));
    }
}

void ImportDialog::showDateChoice()
{
    const int chosen = m_ui->dateOrder->currentIndex();
    m_ui->dateOrder->clear();
    if (const auto &doubt = m_outcome.dateDoubt) {
        m_ui->dateOrder->addItem(tr("Day first: %1 is %2").arg(doubt->text, dateText(doubt->readings.dayFirst)));
        m_ui->dateOrder->addItem(tr("Month first: %1 is %2").arg(doubt->text, dateText(doubt->readings.monthFirst)));
        m_ui->dateOrder->setCurrentIndex(chosen);
    }
}

void ImportDialog::updateControls()
{
    const bool choosing = m_stage == Stage::Choosing;
    m_ui->choices->setEnabled(choosing);
    m_ui->form->setRowVisible(m_ui->dateOrder, m_outcome.dateDoubt.has_value());
    m_ui->form->setRowVisible(m_ui->bowler, m_file && !m_columns->layout().hasBowlers());
    m_ui->form->setRowVisible(m_ui->league, offersLeague());
    m_ui->form->setRowVisible(m_ui->onChange, !m_outcome.changes.empty());
    m_ui->league->setEnabled(m_ui->toLeague->isChecked());
    m_ui->notes->setVisible(m_ui->notes->count() > 0);
    m_ui->skipBad->setVisible(choosing && !m_outcome.problems.empty());

    m_ui->progress->setVisible(m_job.isRunning() && (!choosing || !m_hasShownOutcome));
    m_ui->progress->setMaximum(m_stage == Stage::Loading ? 0 : 100);
    m_ui->buttons->button(QDialogButtonBox::Ok)
        ->setEnabled(choosing && !m_job.isRunning() && m_outcome.obstacle == ImportOutcome::Obstacle::None);
}

void ImportDialog::accept()
{
    if (m_stage != Stage::Choosing || m_job.isRunning()) {
        return;
    }
    m_stage = Stage::Importing;
    m_ui->progress->setValue(0);
    const auto outcome = std::make_shared<ImportOutcome>();
    m_job.start([outcome, file = m_file, choices = request(), dataDir = m_club.context().dataDir](
                    const Progress &progress) { *outcome = importIntoClub(dataDir, *file, choices, progress); },
                [this, outcome](const BackgroundJob::Ending &ending) {
                    m_stage = Stage::Choosing;
                    m_ui->errorLabel->showProblem(ending.error);
                    if (ending.cancelled) {
                        QDialog::reject();
                    } else if (!ending.succeeded()) {
                        updateControls();
                    } else if (outcome->obstacle != ImportOutcome::Obstacle::None) {
                        // The club changed after the preview.
                        showOutcome(std::move(*outcome));
                    } else {
                        m_outcome = std::move(*outcome);
                        m_club.announceChange();
                        QDialog::accept();
                    }
                });
    updateControls();
    m_ui->buttons->button(QDialogButtonBox::Cancel)->setFocus();
}

void ImportDialog::reject()
{
    m_job.cancel();
    if (m_stage != Stage::Importing) {
        QDialog::reject();
    }
}

} // namespace gamenight::bowling
