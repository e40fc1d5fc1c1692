#include "slalom/view/dialogs/code_dialog.h"

#include "common/view/dialog_heading.h"
#include "ui_slalom_code_dialog.h"

namespace gamenight::slalom {

CodeDialog::CodeDialog(QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::CodeDialog>())
{
    m_ui->setupUi(this);
    addHeading(*this, "flag");
}

CodeDialog::~CodeDialog() = default;

void CodeDialog::accept()
{
    // A friend's result line ends with its code.
    const QString code = m_ui->codeEdit->text().section(u'·', -1);
    if (m_ui->problem->attempt([&] { m_course = CourseId::fromCode(code); })) {
        QDialog::accept();
        return;
    }
    m_ui->codeEdit->setAccessibleDescription(m_ui->problem->text());
    m_ui->codeEdit->setFocus();
    adjustSize();
}

} // namespace gamenight::slalom
