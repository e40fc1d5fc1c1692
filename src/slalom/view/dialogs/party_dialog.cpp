#include "slalom/view/dialogs/party_dialog.h"

#include "common/model/strings.h"
#include "ui_slalom_party_dialog.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace gamenight::slalom {

PartyDialog::PartyDialog(const QStringList &lastPlayers, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::PartyDialog>())
{
    m_ui->setupUi(this);
    for (int index = 0; index < Party::mostPlayers; ++index) {
        auto *name = new QLineEdit(lastPlayers.value(index), this);
        name->setObjectName(u"player%1"_s.arg(index + 1));
        name->setMaxLength(longestName);
        m_ui->players->addRow(tr("Player &%1").arg(index + 1), name);
        m_names += name;
    }
    setTabOrder(m_names.constLast(), m_ui->buttons);
    m_names.constFirst()->setFocus();
}

PartyDialog::~PartyDialog() = default;

void PartyDialog::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    auto *name = qobject_cast<QLineEdit *>(focusWidget());
    if (isEnter && name != nullptr && name != m_names.constLast() && name->isModified() && !name->text().isEmpty()) {
        name->setModified(false);
        focusNextChild();
    } else {
        QDialog::keyPressEvent(event);
    }
}

void PartyDialog::accept()
{
    QStringList names;
    for (const QLineEdit *name : std::as_const(m_names)) {
        names += name->text();
    }
    if (m_ui->problem->attempt([&] { m_party = Party(names); })) {
        QDialog::accept();
    } else {
        adjustSize();
    }
}

} // namespace gamenight::slalom
