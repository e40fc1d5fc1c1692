#include "slalom/view/dialogs/party_dialog.h"

#include "common/model/strings.h"
#include "common/view/dialog_heading.h"
#include "slalom/view/field/sprites.h"
#include "ui_slalom_party_dialog.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace gamenight::slalom {

PartyDialog::PartyDialog(const SlalomSettings &settings, std::vector<quint64> seeds, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::PartyDialog>())
    , m_seeds(std::move(seeds))
{
    m_ui->setupUi(this);
    addHeading(*this, "people");
    for (std::size_t index = 0; index < Party::mostPlayers; ++index) {
        addPlayer(index < settings.partyPlayers.size() ? settings.partyPlayers[index]
                                                       : Party::Player{{}, settings.level, static_cast<int>(index)});
    }
    for (const QComboBox *jacket : std::as_const(m_jackets)) {
        keepJacketsApart(jacket);
        connect(jacket, &QComboBox::activated, this, [this, jacket] { keepJacketsApart(jacket); });
    }
    m_ui->courses->setRange(1, Party::mostCourses);
    m_ui->courses->setValue(settings.partyCourses);
    m_ui->snowballs->setChecked(settings.partySnowballs);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("Start the cup"));
    setTabOrder(m_jackets.constLast(), m_ui->courses);
    setTabOrder(m_ui->courses, m_ui->snowballs);
    setTabOrder(m_ui->snowballs, m_ui->buttons);
    m_names.constFirst()->setFocus();
}

PartyDialog::~PartyDialog() = default;

void PartyDialog::addPlayer(const Party::Player &player)
{
    const int row = static_cast<int>(m_names.size());
    auto *name = new QLineEdit(player.name, this);
    name->setObjectName(u"player%1"_s.arg(row + 1));
    name->setMaxLength(longestName);
    name->setPlaceholderText(tr("Player %1").arg(row + 1));
    name->setAccessibleName(name->placeholderText());

    auto *level = new QComboBox(this);
    level->setObjectName(u"level%1"_s.arg(row + 1));
    level->setAccessibleName(tr("Level of player %1").arg(row + 1));
    for (const Level each : allLevels) {
        level->addItem(levelIcon(each), levelName(each));
    }
    level->setCurrentIndex(static_cast<int>(player.level));

    auto *jacket = new QComboBox(this);
    jacket->setObjectName(u"jacket%1"_s.arg(row + 1));
    jacket->setAccessibleName(tr("Jacket of player %1").arg(row + 1));
    jacket->setIconSize({22, 22});
    for (const Jacket &each : allJackets()) {
        jacket->addItem(jacketIcon(jacket->count()), each.name());
    }
    jacket->setCurrentIndex(player.jacket);

    m_ui->players->addWidget(name, row, 0);
    m_ui->players->addWidget(level, row, 1);
    m_ui->players->addWidget(jacket, row, 2);
    m_names += name;
    m_levels += level;
    m_jackets += jacket;
}

void PartyDialog::keepJacketsApart(const QComboBox *changed)
{
    for (QComboBox *other : std::as_const(m_jackets)) {
        if (other != changed && other->currentIndex() == changed->currentIndex()) {
            int spare = 0;
            while (std::ranges::find(m_jackets, spare, &QComboBox::currentIndex) != m_jackets.end()) {
                ++spare;
            }
            other->setCurrentIndex(spare);
        }
    }
}

void PartyDialog::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    auto *name = qobject_cast<QLineEdit *>(focusWidget());
    if (isEnter && name != nullptr && name != m_names.constLast() && name->isModified() && !name->text().isEmpty()) {
        name->setModified(false);
        m_names.at(m_names.indexOf(name) + 1)->setFocus(Qt::TabFocusReason);
    } else {
        QDialog::keyPressEvent(event);
    }
}

void PartyDialog::accept()
{
    std::vector<Party::Player> players;
    players.reserve(Party::mostPlayers);
    for (qsizetype row = 0; row < m_names.size(); ++row) {
        players.push_back(
            {m_names[row]->text(), static_cast<Level>(m_levels[row]->currentIndex()), m_jackets[row]->currentIndex()});
    }
    const std::vector<quint64> seeds(m_seeds.begin(), m_seeds.begin() + m_ui->courses->value());
    if (m_ui->problem->attempt([&] { m_party = Party(players, seeds, m_ui->snowballs->isChecked()); })) {
        QDialog::accept();
    } else {
        adjustSize();
    }
}

} // namespace gamenight::slalom
