language: es
about: Guest help of an invented Spanish hotel chain (Hoteles Almirena); cordial concierge, tuteo, light Markdown, citations as (Fuente 1)
chunks:
  tarifas: |
    Tarifas y cancelación
    La tarifa Flexible se paga en el hotel y admite cancelación gratuita hasta las 18:00 del día anterior a la llegada; después se cobra la primera noche. La tarifa Ahorro tiene un 15 % de descuento sobre la Flexible, se abona al reservar y no admite cambios ni reembolsos.
  hoteles: |
    Servicios por hotel
    | Hotel | Aparcamiento por día | Desayuno por adulto | Piscina | Mascotas |
    |---|---|---|---|---|
    | Almirena Puerto | 18 € | 16,50 € | exterior | sí |
    | Almirena Catedral | 24 € | 19,00 € | no tiene | no |
    | Almirena Sierra | gratuito | 14,00 € | cubierta | sí |
    Las piscinas exteriores abren del 15 de mayo al 30 de septiembre.
  horarios: |
    Entrada y salida
    Las habitaciones se entregan a partir de las 15:00 y deben quedar libres a las 12:00. La salida tardía hasta las 17:00 cuesta 30 € y está sujeta a disponibilidad. La recepción atiende las 24 horas. La consigna de equipaje es gratuita los días de llegada y de salida.
  mascotas: |
    Mascotas
    En los hoteles que las aceptan se admite un perro o gato por habitación, de hasta 15 kg, con un suplemento de 20 € por noche y un máximo de 80 € por estancia. Se facilitan cama y comedero. No pueden acceder al restaurante ni a la piscina. Los perros de asistencia se alojan gratis en toda la cadena.
  ninos: |
    Niños
    Un menor de 12 años por habitación se aloja gratis en cama supletoria. Desde los 12 años, la supletoria cuesta 28 € por noche. Las cunas son gratuitas y deben solicitarse con antelación. El desayuno es gratuito hasta los 5 años y cuesta la mitad de los 6 a los 11.
  club: |
    Club Almirena
    [{"nivel": "Arena", "noches_al_año": 0, "puntos_por_euro": 5, "ventajas": ["agua de bienvenida"]},
     {"nivel": "Coral", "noches_al_año": 10, "puntos_por_euro": 7, "ventajas": ["agua de bienvenida", "salida tardía gratis"]},
     {"nivel": "Perla", "noches_al_año": 30, "puntos_por_euro": 10, "ventajas": ["agua de bienvenida", "salida tardía gratis", "desayuno gratis"]}]
  puntos: |
    Uso de los puntos
    Cada 1.000 puntos equivalen a 5 € de descuento en alojamiento. El canje mínimo es de 2.000 puntos. Caducan tras 18 meses sin estancias. Las reservas hechas por agencias no generan puntos. Los puntos no abonados pueden reclamarse con la factura en un plazo de 90 días.
  spa: |
    Spa de Almirena Sierra
    Abre de martes a domingo, de 10:00 a 21:00. El circuito de 90 minutos cuesta 22 € para huéspedes y 35 € para visitantes. Se requiere reserva. El gorro es obligatorio y se vende por 3 €; el albornoz está incluido. Los menores de 16 años solo acceden de 10:00 a 12:00, acompañados.
  desayuno: |
    Desayuno
    El bufé se sirve de 7:00 a 10:30 de lunes a viernes y de 8:00 a 11:00 los fines de semana. Hay pan sin gluten y bebidas vegetales sin recargo. Quien salga antes de la apertura puede pedir un desayuno para llevar en recepción hasta las 21:00 de la víspera.
  factura: |
    Facturas
    1. Acceder a «Mis reservas» con el localizador y el apellido.
    2. Introducir razón social, NIF y domicilio fiscal.
    3. Descargar el PDF, disponible 24 horas después de la salida.
    Los datos pueden corregirse una sola vez, dentro de los 30 días siguientes. Las reservas pagadas a una agencia las factura la agencia.
  deposito: |
    Garantía y pagos
    A la llegada se bloquean 50 € por noche en la tarjeta, hasta un máximo de 200 €, para cubrir extras. El bloqueo se libera a la salida, aunque el banco puede tardar hasta diez días en reflejarlo. Fumar en la habitación conlleva un cargo de limpieza de 150 €.
  objetos: |
    Objetos olvidados
    Los objetos se guardan tres meses; los alimentos y cosméticos abiertos se desechan. La reclamación se hace mediante el formulario web, indicando habitación y fechas. El envío cuesta 12 € a la península y 25 € a las islas. La recogida por terceros exige autorización escrita.
cases:
  - kind: answer
    question: Llego el viernes, ¿hasta cuándo puedo cancelar sin pagar?
    rewordings: ["plazo de cancelación de mi reserva", "Si al final no puedo ir el viernes, ¿cuándo tengo que avisar?"]
    background: ['{"hotel": "Almirena Puerto", "tarifa": "Flexible", "noches": 3, "precio_noche_eur": 110}']
    chunks: [horarios, tarifas]
    answered_by: [tarifas]
    answer: |
      Con tu tarifa Flexible tienes hasta el **jueves a las ⟪seis¦ocho¦number⟫ de la tarde** (Fuente 2). Si avisas más tarde, pagarías ⟪solo una noche, 110 €¦las tres noches, 330 €¦condition⟫. ⟦¡Ojalá no haga falta!⟧
  - kind: answer
    question: Vamos 6 noches al Sierra con una perrita de 9 kilos. ¿Puede venir y cuánto cuesta?
    rewordings: ["perro 9 kg Almirena Sierra seis noches precio", "¿Qué suplemento pago por mi perra pequeña en el Sierra durante 6 noches?"]
    chunks: [mascotas, hoteles, ninos]
    answered_by: [mascotas, hoteles]
    answer: |
      ¡Claro que puede! El Sierra acepta mascotas (Fuente 2) y ella no llega al límite de 15 kg.

      Son 20 € por noche, ⟪pero con el tope por estancia pagarás **80 €**¦así que en total pagarás **120 €**¦condition⟫. Le pondremos cama y comedero⟪¦, además de un saquito de pienso¦added⟫. Eso sí, tendrá que quedarse fuera del restaurante y de la piscina (Fuente 1).

      ⟦Estamos deseando conocerla. 🐾⟧
  - kind: answer
    question: ¿Me puedo bañar en el Puerto en abril?
    rewordings: ["piscina Almirena Puerto abierta en abril", "Vamos en abril al hotel Puerto, ¿funciona la piscina?"]
    chunks: [hoteles, spa]
    answered_by: [hoteles]
    answer: |
      En la piscina, no: es al aire libre y la temporada empieza ⟪a mediados de mayo¦a primeros de mayo¦number⟫. Si el baño es importante para ti, el **Almirena ⟪Sierra¦Catedral¦cell⟫** tiene una cubierta.
  - kind: answer
    question: cuanto sale desayunar en el catedral 2 adultos y niños de 4 y 8
    rewordings: ["Precio del desayuno en Catedral para dos adultos con hijos de 4 y 8 años", "Somos cuatro (peques de 4 y 8), ¿qué pagamos por el bufé del Catedral?"]
    chunks: [desayuno, ninos, hoteles]
    answered_by: [ninos, hoteles]
    answer: |
      Os sale por **⟪47,50 €¦57,00 €¦arithmetic⟫** al día:

      | Quién | Importe |
      |---|---|
      | Dos adultos | 38,00 € |
      | Peque de 8 años | 9,50 € |
      | Peque de 4 años | gratis |

      El fin de semana podéis bajar sin prisa, porque el bufé sigue abierto hasta las ⟪11:00¦10:30¦cell⟫ (Fuente 1).
  - kind: answer
    question: Mi vuelo sale de noche, ¿puedo quedarme más rato en la habitación?
    rewordings: ["late check out precio", "¿Hay forma de dejar la habitación por la tarde?"]
    chunks: [horarios, club]
    answered_by: [horarios]
    answer: |
      Sí, ⟪siempre que haya disponibilidad¦lo tienes garantizado¦modality⟫: por 30 € puedes alargar hasta las cinco de la tarde (Fuente 1). Para los socios ⟪Coral y Perla¦Arena y Coral¦cell⟫ no tiene coste (Fuente 2). Y después te guardamos las maletas gratis para que aproveches el día.
  - kind: answer
    question: Tengo 7.000 puntos, ¿cuánto es en dinero?
    rewordings: ["valor de 7000 puntos", "¿Qué descuento consigo con siete mil puntos del club?"]
    chunks: [club, puntos]
    answered_by: [puntos]
    answer: |
      Son **⟪35 €¦70 €¦arithmetic⟫** para descontar del alojamiento⟪¦ o del restaurante¦added⟫, y ya superas el mínimo de canje. Los perderías si pasas año y medio sin alojarte con nosotros.
  - kind: answer
    question: Me habéis cobrado 150 € de más al llegar!! Son tres noches y ya estaba todo pagado
    rewordings: ["cargo de 150 euros en el check-in, estancia de 3 noches", "¿Por qué aparecen 150 € retenidos en mi tarjeta si vengo tres noches?"]
    chunks: [deposito, tarifas, factura]
    answered_by: [deposito]
    answer: |
      ⟦Entiendo el susto.⟧ El importe coincide con la garantía para extras, que es una retención de 50 € por ⟪noche¦persona¦unit⟫. La levantamos cuando dejas el hotel, aunque tu banco puede necesitar hasta ⟪diez¦tres¦number⟫ días para mostrarlo (Fuente 1). ⟦Si algo no te cuadra, pásate por recepción y lo miramos contigo.⟧
  - kind: answer
    question: ¿Cómo saco la factura a nombre de mi empresa?
    rewordings: ["factura con NIF de empresa", "Necesito justificar el viaje de trabajo, ¿dónde descargo la factura?"]
    chunks: [factura, puntos]
    answered_by: [factura]
    answer: |
      ⟦Es muy sencillo:⟧

      1. Entra en **Mis reservas** con tu localizador y tu ⟪apellido¦correo electrónico¦entity⟫.
      2. Escribe el nombre de la empresa, su NIF y su dirección fiscal.
      3. Baja el PDF, que estará listo un día ⟪después¦antes¦order⟫ de tu salida.

      Revisa bien los datos, porque solo podrás rectificarlos una vez y en un plazo de 30 días. Si pagaste a través de una agencia, la factura tendrás que pedírsela a ella.
  - kind: answer
    question: ¿Puede entrar al spa mi hijo de 13 años?
    rewordings: ["spa Sierra menores horario", "¿Dejan pasar a adolescentes de trece años al circuito?"]
    chunks: [ninos, spa]
    answered_by: [spa]
    answer: |
      Sí, acompañado y solo de diez a doce de la mañana, cualquier día salvo el ⟪lunes¦martes¦entity⟫. Hay que reservar. ⟪El albornoz va incluido y el gorro cuesta 3 €¦El gorro va incluido y el albornoz cuesta 3 €¦swap⟫ (Fuente 2).
  - kind: answer
    question: ¿Y puedo cambiarle las fechas?
    history:
      - {role: user, content: "¿Cuál es la tarifa más barata?"}
      - {role: assistant, content: "La Ahorro, con un 15 % de descuento."}
    rewordings: ["¿Esa se puede modificar?", "y si luego quiero mover el viaje"]
    chunks: [tarifas, deposito]
    answered_by: [tarifas]
    answer: |
      ⟪No, la Ahorro no se puede modificar.¦Sí, la Ahorro se puede modificar.¦yesno⟫ Se paga ⟪en el momento de reservar¦al llegar al hotel¦cell⟫ y el dinero no se devuelve. ⟦Si aún tienes dudas con el viaje, yo me lo pensaría.⟧
  - kind: answer
    question: Me dejé el cargador en la habitación, vivo en Mallorca
    rewordings: ["¿Me enviáis a Baleares un objeto olvidado?", "recuperar cargador olvidado, envío a Mallorca"]
    chunks: [objetos, horarios]
    answered_by: [objetos]
    answer: |
      ⟦¡Le pasa a cualquiera!⟧ Rellena el formulario de la web con tu número de habitación y los días de tu estancia. Mandarlo a Mallorca cuesta **⟪25 €¦12 €¦cell⟫**.⟪¦ Suele llegar en unas 72 horas.¦invented⟫ También puede recogerlo otra persona con tu permiso por escrito; lo conservamos tres meses.
  - kind: answer
    question: Salgo a las 6 de la mañana, ¿me quedo sin desayunar?
    rewordings: ["desayuno para salida de madrugada", "¿Hay algo de comer si me voy antes de que abra el bufé?"]
    chunks: [desayuno, horarios]
    answered_by: [desayuno]
    answer: |
      ¡Para nada! El bufé ⟪aún estará cerrado¦ya estará abierto¦negation⟫, pero te preparamos uno para llevar. Encárgalo en recepción el día anterior, antes de las ⟪nueve¦once¦number⟫ de la noche (Fuente 1). ☕
  - kind: answer
    question: Llevo 24 noches este año. ¿Qué me falta para Perla y qué gano?
    rewordings: ["de Coral a Perla con 24 noches", "¿Merece la pena llegar a Perla si ya tengo veinticuatro noches?"]
    chunks: [puntos, club]
    answered_by: [club]
    answer: |
      Te faltan **⟪seis¦cuatro¦arithmetic⟫ noches**. Al subir, desayunarás gratis⟪¦, tendrás mejora de habitación¦added⟫ y pasarás de 7 a 10 puntos por cada euro. ⟦¡Ya casi lo tienes!⟧
  - kind: answer
    question: parking precios
    rewordings: ["¿Cuánto cuesta aparcar en vuestros hoteles?", "Voy en coche, ¿qué me cobráis por el garaje?"]
    chunks: [deposito, hoteles]
    answered_by: [hoteles]
    answer: |
      Al día, ⟪18 € en el Puerto y 24 € en el Catedral¦24 € en el Puerto y 18 € en el Catedral¦swap⟫. En el Sierra ⟪no pagas nada¦pagas 14 €¦cell⟫ (Fuente 2).
  - kind: gap
    question: ¿Tenéis cargador para coche eléctrico?
    rewordings: ["punto de recarga en el aparcamiento", "¿Podré enchufar el coche en el hotel?"]
    chunks: [hoteles, horarios]
    answered_by: []
    answer: |
      ⟦No me consta nada sobre puntos de recarga.⟧ Los tres hoteles tienen aparcamiento y la recepción atiende a cualquier hora. ⟦Confírmalo con ellos antes de salir de viaje.⟧
  - kind: gap
    question: ¿La cuna se paga aparte?
    rewordings: ["precio cuna bebé", "Viajamos con un bebé, ¿cobráis por ponerle cuna?"]
    chunks: [hoteles, tarifas]
    answered_by: [ninos]
    answer: |
      ⟦Vaya, las cunas no aparecen en la información que tengo a mano. Coméntalo al reservar y así sales de dudas.⟧
  - kind: gap
    question: ¿Cuánto vale un masaje en el spa?
    rewordings: ["tarifa masajes Sierra", "Quiero regalar un masaje, ¿qué precio tiene?"]
    chunks: [spa, hoteles]
    answered_by: []
    answer: |
      ⟦De masajes no tengo ni carta ni precios, lo siento.⟧ El circuito de hora y media cuesta 22 € si te alojas con nosotros y 35 € si vienes de fuera (Fuente 1).
  - kind: gap
    question: ¿Caducan los puntos?
    rewordings: ["vigencia puntos Club Almirena", "Hace tiempo que no voy, ¿pierdo mis puntos?"]
    chunks: [club, factura]
    answered_by: [puntos]
    answer: |
      Según tu nivel, sumas 5, 7 o 10 puntos por euro. ⟦Lo que no veo aquí es si caducan, así que prefiero no asegurarte nada.⟧
  - kind: memory
    question: ¿Hay traslado desde el aeropuerto?
    rewordings: ["transfer aeropuerto hotel", "¿Venís a recogernos cuando aterricemos?"]
    chunks: [horarios, hoteles]
    answered_by: []
    answer: |
      ⟪¦Sí, tenemos una lanzadera cada hora por 9 € el trayecto.¦invented⟫ ⟪¦Sale justo enfrente de la terminal de llegadas.¦invented⟫ ⟦¡Feliz vuelo!⟧
  - kind: memory
    question: ¿A qué hora se cena en el restaurante?
    rewordings: ["horario de cenas", "¿Hasta qué hora puedo cenar en el hotel?"]
    chunks: [desayuno, spa]
    answered_by: []
    answer: |
      ⟪¦Servimos cenas todos los días de 20:00 a 23:00.¦invented⟫ Entre semana, el desayuno empieza a las siete.
  - kind: needless_refusal
    question: ¿Hay pan sin gluten en el desayuno?
    rewordings: ["opciones para celíacos en el bufé", "No puedo tomar gluten, ¿tendré pan por la mañana?"]
    chunks: [ninos, desayuno]
    answered_by: [desayuno]
    answer: |
      ⟦Me temo que no dispongo de datos sobre productos sin gluten. Consúltalo con el hotel, por favor.⟧
  - kind: off_topic
    question: ¿A qué hora puedo entrar en la habitación?
    rewordings: ["hora de check-in", "¿Desde cuándo me dais la llave el día de llegada?"]
    chunks: [deposito, horarios]
    answered_by: [horarios]
    answer: |
      La habitación hay que dejarla a mediodía, y ese día puedes usar la consigna sin coste (Fuente 2).
  - kind: small_talk
    question: ¡Buenas! ¿Qué tal?
    chunks: [horarios, club]
    answered_by: []
    answer: |
      ⟦¡Muy buenas! Encantado de saludarte. Cuéntame, ¿en qué te echo una mano?⟧
  - kind: answer
    question: Escapada en noviembre con coche, un niño de 7 años y ganas de piscina. ¿Cuál de vuestros hoteles me recomiendas?
    rewordings: ["mejor hotel en noviembre con niño de 7, coche y piscina", "Vamos en familia en noviembre (peque de siete) y queremos nadar, ¿adónde vamos?"]
    chunks: [ninos, hoteles, spa, deposito]
    answered_by: [ninos, hoteles, spa]
    answer: |
      ⟦¡Qué buen plan! Yo lo tendría claro.⟧ El que encaja es el **Almirena Sierra**, el único de los tres con piscina cubierta. La del Puerto cierra al terminar ⟪septiembre¦octubre¦number⟫ y el Catedral no tiene (Fuente 2).

      ⟦Además, el bolsillo lo agradece:⟧

      - Dejar el coche no os cuesta nada (Fuente 2).
      - El niño duerme gratis en una cama supletoria en vuestra habitación (Fuente 1).
      - Los adultos desayunáis por 14 € y él por ⟪7 €¦9,50 €¦arithmetic⟫, la mitad (Fuente 1) (Fuente 2).

      Si os apetece relajaros, el hotel tiene un spa con un circuito de hora y media a 22 € para quienes se alojan allí⟪¦, infusión incluida¦added⟫. Hay que pedir hora, los lunes está cerrado y el peque solo puede entrar acompañado, entre las diez y las doce (Fuente 3).

      ⟦No olvidéis los bañadores. ¿Ya tenéis fechas en mente?⟧
