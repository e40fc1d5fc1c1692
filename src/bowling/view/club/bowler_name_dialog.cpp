#include "bowling/view/club/bowler_name_dialog.h"

#include "bowling/view/club/club_widgets.h"
#include "common/view/dialog_heading.h"
#include "ui_bowler_name_dialog.h"

#include <QPushButton>

namespace gamenight::bowling {

BowlerNameDialog::BowlerNameDialog(const QString &title, const QString &prompt, Use use, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::BowlerNameDialog>())
    , m_use(std::move(use))
{
    m_ui->setupUi(this);
    addHeading(*this, "person");
    fitToTexts(*m_ui->dialogLayout);
    setWindowTitle(title);
    m_ui->prompt->setText(prompt);
}

BowlerNameDialog::~BowlerNameDialog() = default;

QLineEdit &BowlerNameDialog::nameField()
{
    return *m_ui->bowlerName;
}

void BowlerNameDialog::accept()
{
    if (m_ui->errorLabel->attempt([this] { m_use(m_ui->bowlerName->text()); })) {
        QDialog::accept();
    }
}

} // namespace gamenight::bowling
