#include "bowling/view/club/import_questions.h"

#include "bowling/model/date_text.h"
#include "bowling/model/names.h"
#include "bowling/report/league/league_text.h"
#include "bowling/store/import/column_content.h"
#include "bowling/store/table/cells.h"
#include "bowling/view/league/rules_dialog.h"
#include "common/model/strings.h"
#include "ui_import_questions.h"

#include <QFileInfo>

#include <algorithm>

namespace gamenight::bowling {

ImportQuestions::ImportQuestions(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::ImportQuestions>())
{
    m_ui->setupUi(this);
    for (int row = 0; row < m_ui->form->rowCount(); ++row) {
        m_ui->form->setRowVisible(row, false);
    }
    // It is outside the form: Qt 6.4 corrupts memory if a form that hides rows has a text that wraps.
    m_ui->rulesOffer->hide();
    m_ui->toLeague->setMinimumHeight(m_ui->league->sizeHint().height());
    m_ui->sheets->setFrameShape(QFrame::NoFrame);
    m_ui->onChange->setCurrentIndex(-1);
    m_ui->allNames->setCurrentIndex(-1);
    connect(m_ui->dateOrder, &QComboBox::activated, this,
            [this] { m_said.dateOrder = static_cast<DateOrder>(m_ui->dateOrder->currentData().toInt()); });
    connect(m_ui->allNames, &QComboBox::activated, this, [this](int choice) {
        m_said.sameNames = choice == 0;
        m_said.names.clear();
    });
    connect(m_ui->bowlerSheets, &QCheckBox::clicked, this, [this](bool checked) { m_said.bowlerSheets = checked; });
    connect(m_ui->sheets, &QListWidget::itemChanged, this, [this] {
        m_said.sheets.emplace();
        for (int row = 0; row < m_ui->sheets->count(); ++row) {
            if (const QListWidgetItem *item = m_ui->sheets->item(row); item->checkState() == Qt::Checked) {
                m_said.sheets->append(item->data(Qt::UserRole).toString());
            }
        }
        emit answered();
    });
    for (const QComboBox *list :
         std::initializer_list<QComboBox *>{m_ui->encoding, m_ui->dateOrder, m_ui->allNames, m_ui->onChange}) {
        connect(list, &QComboBox::activated, this, &ImportQuestions::answered);
    }
    for (const QCheckBox *box : findChildren<QCheckBox *>()) {
        connect(box, &QCheckBox::clicked, this, &ImportQuestions::answered);
    }
    connect(m_ui->bowler, &QLineEdit::textChanged, this, &ImportQuestions::answered);
    connect(m_ui->league, &QComboBox::currentTextChanged, this, &ImportQuestions::answered);
    connect(m_ui->chooseRules, &QPushButton::clicked, this, &ImportQuestions::chooseRules);
}

ImportQuestions::~ImportQuestions() = default;

void ImportQuestions::setFile(const ScoreFile &file, const QStringList &leagues, QCompleter *names)
{
    m_fileName = file.name;
    m_isUnicode = file.sheets != nullptr;
    m_looksWide = file.undecoded.contains('\0');
    m_ui->bowler->setCompleter(names);
    const QSignalBlocker quiet(m_ui->league);
    m_ui->league->addItems(leagues);
    m_ui->league->model()->sort(0);
}

bool ImportQuestions::showOutcome(const ImportOutcome &outcome)
{
    const FileReading &reading = outcome.reading;
    QFormLayout &form = *m_ui->form;
    if (!m_isUnicode && m_ui->encoding->encoding().isEmpty()) {
        m_ui->encoding->choose(reading.encoding.isEmpty() && m_looksWide ? u"UTF-16LE"_s : reading.encoding,
                               QLocale::system());
        form.setRowVisible(m_ui->encoding, true);
        return true;
    }
    if (outcome.couldBeLeague && !std::exchange(m_offersLeague, true)) {
        const QSignalBlocker quiet(m_ui->league);
        m_ui->league->setCurrentText(outcome.formerLeague.isEmpty() ? QFileInfo(m_fileName).completeBaseName()
                                                                    : outcome.formerLeague);
        return true;
    }
    const bool mightHaveNames = m_mayHaveNames;
    showSheets(reading);
    showDateChoice(reading);
    showBowlerChoice(reading);
    showNames(outcome.nameDoubts);
    showLeague(outcome);
    form.setRowVisible(m_ui->onChange, outcome.hasChanges());
    form.setRowVisible(m_ui->skipBad, !outcome.problems.empty());
    m_ui->skipBad->setText(tr("&Skip %Ln bad row(s)", nullptr, outcome.badRows()));
    form.setRowVisible(m_ui->restoreDeleted, outcome.deleted > 0);
    m_ui->restoreDeleted->setText(tr("Bring &back %Ln game(s) deleted in the club", nullptr, outcome.deleted));
    return m_mayHaveNames != mightHaveNames;
}

void ImportQuestions::showSheets(const FileReading &reading)
{
    QListWidget &list = *m_ui->sheets;
    const QSignalBlocker quiet(list);
    for (int index = 0; index < std::ssize(reading.sheets); ++index) {
        const SheetReading &sheet = reading.sheets[static_cast<size_t>(index)];
        if (index == list.count()) {
            (new QListWidgetItem(quotable(reading.table(index).name()), &list))
                ->setData(Qt::UserRole, reading.table(index).name());
        }
        list.item(index)->setCheckState(sheet.isChosen && !reading.asksSheets ? Qt::Checked : Qt::Unchecked);
        list.item(index)->setHidden(!sheet.isCandidate && !sheet.isChosen);
    }
    const auto isListed = [](const SheetReading &sheet) { return sheet.isCandidate || sheet.isChosen; };
    const auto listed = static_cast<int>(std::ranges::count_if(reading.sheets, isListed));
    constexpr int sheetsInLine = 4;
    constexpr int mostLines = 3;
    const int lines = std::clamp((listed + sheetsInLine - 1) / sheetsInLine, 1, mostLines);
    list.setFixedHeight(lines * (fontMetrics().height() + 4 * list.spacing()) + 4 * list.spacing());
    m_ui->form->setRowVisible(&list, listed > 1 || m_said.sheets);
}

void ImportQuestions::showDateChoice(const FileReading &reading)
{
    m_ui->form->setRowVisible(m_ui->dateOrder, reading.dateDoubt.has_value());
    m_ui->dateOrder->clear();
    if (const auto &doubt = reading.dateDoubt) {
        const QStringList titles{tr("Day first: %1 is %2"), tr("Month first: %1 is %2"), tr("Year first: %1 is %2")};
        for (const DateOrder order : doubt->orders) {
            m_ui->dateOrder->addItem(
                titles[static_cast<int>(order)].arg(doubt->text, dateText(doubt->readings.in(order))),
                static_cast<int>(order));
        }
        m_ui->dateOrder->setCurrentIndex(
            reading.dateOrder ? m_ui->dateOrder->findData(static_cast<int>(*reading.dateOrder)) : -1);
    }
}

void ImportQuestions::showBowlerChoice(const FileReading &reading)
{
    const int sheet =
        reading.findChosen([](const Layout &layout) { return layout.hasScores() && !layout.hasBowlers(); });
    const bool hasSheets = sheet >= 0 && reading.chosen().size() > 1;
    m_ui->form->setRowVisible(m_ui->bowler, sheet >= 0 && !reading.sheetsAreBowlers);
    m_ui->form->setRowVisible(m_ui->bowlerSheets, hasSheets || reading.sheetsAreBowlers);
    m_ui->bowlerSheets->setChecked(reading.sheetsAreBowlers);
    if (sheet >= 0) {
        const Layout &layout = reading.layout(sheet);
        m_mayHaveNames = hasSheets || std::ranges::any_of(layout.findAll(Basis::Unknown), [&](int column) {
                             return contentOf(reading.table(sheet), layout.headerRow + 1, column) == Content::Text;
                         });
        m_ui->bowler->setPlaceholderText(m_mayHaveNames ? tr("A name, unless a column has the names")
                                                        : tr("A guest's"));
    }
}

void ImportQuestions::showNames(const std::vector<NameDoubt> &doubts)
{
    constexpr size_t mostListed = 50;
    const size_t listed = std::min(doubts.size(), mostListed);
    QStringList written;
    for (size_t index = 0; index < listed; ++index) {
        written.append(doubts[index].written + u'\n' + doubts[index].alike.join(u'\n'));
    }
    if (std::exchange(m_doubtedNames, written) != written) {
        for (QComboBox *list : std::exchange(m_names, {})) {
            m_ui->form->removeRow(list);
        }
    }
    int row = 0;
    QFormLayout::ItemRole role{};
    m_ui->form->getWidgetPosition(m_ui->allNames, &row, &role);
    for (size_t index = m_names.size(); index < listed; ++index) {
        const NameDoubt &doubt = doubts[index];
        QWidget *previous = m_names.empty() ? m_ui->allNames : m_names.back();
        auto *list = m_names.emplace_back(new QComboBox);
        list->setObjectName(u"name%1"_s.arg(index + 1));
        list->setPlaceholderText(tr("Choose…"));
        for (const QString &name : doubt.alike) {
            list->addItem(tr("The same as %1").arg(quotable(name)), name);
        }
        list->addItem(tr("Someone else"), u""_s);
        auto *label = new QLabel(tr("Who is “%1”?").arg(quotable(doubt.written)));
        label->setTextFormat(Qt::PlainText);
        list->setAccessibleName(label->text());
        m_ui->form->insertRow(row + 1 + static_cast<int>(index), label, list);
        QWidget::setTabOrder(previous, list);
        connect(list, &QComboBox::activated, this, [this, list, name = doubt.written] {
            m_said.names.insert(name, list->currentData().toString());
            emit answered();
        });
    }
    for (size_t index = 0; index < listed; ++index) {
        const std::optional<QString> &given = doubts[index].answer;
        m_names[index]->setCurrentIndex(!given             ? -1
                                        : given->isEmpty() ? m_names[index]->count() - 1
                                                           : m_names[index]->findData(*given));
    }
    m_ui->form->setRowVisible(m_ui->allNames, doubts.size() > 2);
}

void ImportQuestions::showLeague(const ImportOutcome &outcome)
{
    m_ui->form->setRowVisible(m_ui->league, m_offersLeague);
    m_ui->league->setEnabled(m_ui->toLeague->isChecked());
    m_ui->form->setRowVisible(
        m_ui->withoutLeague,
        !m_offersLeague && (m_ui->withoutLeague->isChecked() || outcome.obstacle == ImportOutcome::Obstacle::League));
    // An export brings its own rules, and one choice cannot be right for several leagues.
    const bool offersRules = outcome.newLeagues.size() == 1 && outcome.reading.findChosen(&Layout::isExport) < 0;
    m_ui->rulesOffer->setVisible(offersRules);
    if (offersRules) {
        m_newLeague = outcome.newLeagues.firstKey();
        m_usualRules = outcome.newLeagues.first();
        m_ui->rules->setText(LeagueText::rulesSummary(m_said.leagueChoices.rules.value_or(m_usualRules)));
    }
}

void ImportQuestions::chooseRules()
{
    if (const auto rules = askLeagueRules(this, m_newLeague, m_said.leagueChoices.rules.value_or(m_usualRules))) {
        m_said.leagueChoices.rules = rules;
        emit answered();
    }
}

void ImportQuestions::answer(ImportRequest &request) const
{
    request = m_said;
    request.encoding = m_ui->encoding->encoding();
    if (const QString name = tidyName(m_ui->bowler->text()); !name.isEmpty() || !m_mayHaveNames) {
        request.bowler = name;
    }
    request.skipBad = m_ui->skipBad->isChecked();
    request.restoreDeleted = m_ui->restoreDeleted->isChecked();
    if (m_ui->onChange->currentIndex() >= 0) {
        request.onChange = static_cast<OnChange>(m_ui->onChange->currentIndex());
    }
    request.withoutLeague = m_ui->withoutLeague->isChecked();
    request.leagueIsOffered = true;
    if (m_offersLeague && m_ui->toLeague->isChecked()) {
        request.league = tidyName(m_ui->league->currentText());
    }
}

bool ImportQuestions::isEmpty() const
{
    for (int row = 0; row < m_ui->form->rowCount(); ++row) {
        if (m_ui->form->isRowVisible(row)) {
            return false;
        }
    }
    return m_ui->rulesOffer->isHidden();
}

QWidget *ImportQuestions::controlFor(ImportOutcome::Obstacle obstacle) const
{
    using Obstacle = ImportOutcome::Obstacle;
    const auto openName = std::ranges::find(m_names, -1, &QComboBox::currentIndex);
    const QMap<Obstacle, QWidget *> controls{{Obstacle::Sheets, m_ui->sheets},
                                             {Obstacle::Bowler, m_ui->bowler},
                                             {Obstacle::DateOrder, m_ui->dateOrder},
                                             {Obstacle::BadRows, m_ui->skipBad},
                                             {Obstacle::Names, openName == m_names.end() ? m_ui->allNames : *openName},
                                             {Obstacle::Changes, m_ui->onChange},
                                             {Obstacle::League, m_offersLeague ? m_ui->toLeague : m_ui->withoutLeague}};
    return controls.value(obstacle);
}

} // namespace gamenight::bowling
